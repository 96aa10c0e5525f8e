import type { ReactElement } from 'react';
import { languageName } from '../../../shared/core/texts/languages';
import { progressOf, translatableTexts } from '../../../shared/tools/texts/translator-file';
import { useDerived, useProject } from '../../state/live';
import { goToRecord } from '../../state/navigation';
import { SelectBox } from '../../ui/SelectBox';

const ADD = ' add';

interface Props {
  /** Undefined is the language that the records are written in, which `onPick` gives as ''. */
  language: string | undefined;
  showsProgress?: boolean;
  onPick: (language: string) => void;
}

export function LanguageSelect({ language = '', showsProgress, onPick }: Props): ReactElement {
  const project = useProject();
  const { settings, settingsEntry } = project;
  const { source, targets = [] } = settings.languages ?? {};
  const isCounted = showsProgress && targets.length > 0;
  const total = useDerived((each) => (isCounted ? translatableTexts(each).length : 0), [isCounted]);
  const share = (tag: string): string =>
    total > 0 ? `, ${Math.floor((100 * progressOf(project, tag, total).current) / total)}%` : '';
  return (
    <SelectBox
      label="Language"
      value={language}
      options={[
        ['', source ? languageName(source) : 'As written'],
        ...targets.map((tag) => [tag, languageName(tag) + share(tag)] as const),
        [ADD, 'Add a language…'],
      ]}
      onChange={(value) =>
        value === ADD && settingsEntry ? goToRecord(settingsEntry.handle, ['languages']) : onPick(value)
      }
      sx={{ flex: '0 0 150px', minWidth: 0 }}
    />
  );
}
