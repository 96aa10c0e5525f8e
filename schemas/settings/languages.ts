import { group, list, text } from '../fields';

export const languages = group(
  'Languages',
  "Translations are written at the writer's desk. An export has a file of texts for each language.",
  {
    source: text('Written in', 'The language of the records, as a tag such as en.'),
    targets: list('Translated into', 'Tags such as fr, de or pt-BR.', text('Language')),
  },
  { initial: { source: 'en', targets: [] } },
);
