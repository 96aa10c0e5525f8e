import { blank } from '../../schemas/fields/blank';
import type { Field } from '../../schemas/fields/descriptor';
import { referenceValue } from '../../schemas/fields/references';
import { valueAt } from '../../schemas/base/json-value';
import type { Entry } from '../../shared/core/project/entry';
import { suggestionsFor } from '../../shared/core/project/terms';
import { currentWorkspace } from '../state/app-state';
import { isMac } from '../ui/keys';
import { monaco } from './monaco';
import { referenceAt, spotAt, type Spot } from './spot';

type Model = monaco.editor.ITextModel;
type Offer = Omit<monaco.languages.CompletionItem, 'range'>;

/** The record behind each model that is being edited. The diff view's models have none. */
export const handleOfModel = new WeakMap<Model, string>();

export function spotIn(model: Model, position: monaco.IPosition): Spot | undefined {
  const entry: Entry | undefined = currentWorkspace().project.catalog.get(handleOfModel.get(model) ?? '');
  return entry && spotAt(entry, model.getValue(), model.getOffsetAt(position));
}

export function rangeOf(model: Model, start: number, end: number): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
const inSnippet = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

const NULL_OFFER: Offer = { label: 'null', insertText: 'null', kind: CompletionItemKind.Keyword };

function valueOffers(field: Field, { record }: Spot): Offer[] {
  if (field.type === 'boolean')
    return ['true', 'false'].map((label) => ({ label, insertText: label, kind: CompletionItemKind.Keyword }));
  const isNumber = field.type === 'choice' && typeof field.options[0] === 'number';
  return suggestionsFor(currentWorkspace().project, field, record).map(({ value, title }) => ({
    label: { label: value, description: title },
    insertText: isNumber ? value : JSON.stringify(referenceValue(field, value)),
    filterText: JSON.stringify(referenceValue(field, value)),
    kind: field.type === 'reference' ? CompletionItemKind.Reference : CompletionItemKind.EnumMember,
  }));
}

function keyOffers(parent: Field, spot: Spot, hasValue: boolean): Offer[] {
  const isFree = (key: string): boolean =>
    key === spot.path.at(-1) || valueAt(spot.record, [...spot.path.slice(0, -1), key]) === undefined;
  const named =
    parent.type === 'map'
      ? suggestionsFor(currentWorkspace().project, parent.key, spot.record).map(
          ({ value }) => [value, parent.value] as const,
        )
      : [];
  return (parent.type === 'group' ? Object.entries(parent.fields) : named)
    .filter(([key]) => isFree(key))
    .map(([key, field], at) => {
      const start = JSON.stringify(blank(field));
      const value = start === '""' ? '"$1"' : `\${1:${inSnippet(start)}}`;
      return {
        label: { label: key, description: field.label },
        documentation: field.help,
        insertText: inSnippet(JSON.stringify(key)) + (hasValue ? '' : `: ${value}`),
        insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
        filterText: JSON.stringify(key),
        sortText: String(at).padStart(4, '0'),
        kind: CompletionItemKind.Property,
      };
    });
}

monaco.languages.registerCompletionItemProvider('json', {
  triggerCharacters: ['"', ':'],
  provideCompletionItems(model, position) {
    const spot = spotIn(model, position);
    if (!spot) return { suggestions: [] };
    const offset = model.getOffsetAt(position);
    const start = spot.token?.offset ?? offset - model.getWordUntilPosition(position).word.length;
    const end = spot.token ? start + spot.token.length : offset;
    const hasValue = /^\s*:/.test(model.getValue().slice(end));
    const offers = spot.isKey
      ? spot.parent && keyOffers(spot.parent, spot, hasValue)
      : spot.field && [...valueOffers(spot.field, spot), ...(spot.field.nullable ? [NULL_OFFER] : [])];
    return { suggestions: (offers ?? []).map((offer) => ({ ...offer, range: rangeOf(model, start, end) })) };
  },
});

/** Hovers are Markdown, and a record's name may come from a stranger. */
const asPlainText = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/\s+/g, ' ');

monaco.languages.registerHoverProvider('json', {
  provideHover(model, position) {
    const spot = spotIn(model, position);
    if (!spot?.field || !spot.token) return undefined;
    const { field, token } = spot;
    const unit = field.type === 'number' && field.unit ? ` (${field.unit})` : '';
    const contents = [{ value: `**${asPlainText(field.label + unit)}** ${asPlainText(field.help ?? '')}` }];
    const reference = referenceAt(spot);
    const target = reference && currentWorkspace().project.catalog.find(reference.kind, reference.id);
    if (target)
      contents.push({
        value: asPlainText(
          `${target.kind.singular}: ${target.title}. ${isMac ? '⌘' : 'Ctrl'}+click to open it.`,
        ),
      });
    return { contents, range: rangeOf(model, token.offset, token.offset + token.length) };
  },
});
