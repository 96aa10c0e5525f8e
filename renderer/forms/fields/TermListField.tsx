import LockOpenIcon from '@mui/icons-material/LockOpen';
import type { ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { valueAt } from '../../../schemas/base/json-value';
import { patchText } from '../../../shared/base/json/patch';
import type { Suggestion } from '../../../shared/core/project/terms';
import { choicesFor } from '../../../shared/tools/words/field-words';
import { askToRemoveTerm } from '../../dialogs/RemoveTermDialog';
import { RenameTermDialog } from '../../dialogs/RenameTermDialog';
import { currentWorkspace, openDialog } from '../../state/app-state';
import { TermMark } from '../../ui/TermMark';
import { TermsPicker } from '../../ui/TermsPicker';
import { ToolButton } from '../../ui/ToolButton';
import { FieldFrame } from '../parts/FieldFrame';
import { hasError, helpFor, problemsUnder, useForm, ValueWords, type FieldProps } from '../parts/form';

/** A list of vocabulary values, as chips. */
export function TermListField(props: FieldProps<FieldOf<'list'>>): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const items = (value ?? field.fallback ?? []) as string[];
  const vocabulary = field.item.type === 'term' ? field.item.vocabulary : '';
  const defines = field.item.type === 'term' && field.item.defines === true;

  const suggestions = (): Suggestion[] => choicesFor(currentWorkspace().project, field.item);
  const write = (next: string[]): void => {
    // An emptied list goes, unless absence would bring a default back.
    if (next.length === 0 && field.optional && field.fallback === undefined) form.set(path, undefined);
    // Closing a vocabulary on one value would turn every other value in use into an error.
    else if (value === undefined)
      form.set(path, defines ? [...new Set([...suggestions().map((each) => each.value), ...next])] : next);
    else form.change('Change', path, (text) => patchText(text, valueAt(form.record, path), next, path));
  };
  const guidance =
    value === undefined
      ? 'Open: any text is allowed. Adding a value closes the list, with those in use.'
      : 'Click a value to rename it everywhere.';
  const opener = defines && value !== undefined && (
    <ToolButton label={`Allow any text in ${field.label}`} onClick={() => form.set(path, undefined)}>
      <LockOpenIcon sx={{ fontSize: 16 }} />
    </ToolButton>
  );

  return (
    <FieldFrame
      {...props}
      actions={opener || props.actions}
      wide={defines || items.length > 2 || path.length === 1}
    >
      <TermsPicker
        label={field.label}
        values={items}
        suggestions={suggestions}
        error={hasError(problems)}
        helperText={defines ? guidance : helpFor(props)}
        onAdd={(item) => write([...items, item])}
        onRemove={(index) =>
          defines
            ? askToRemoveTerm(vocabulary, items[index] ?? '')
            : write(items.filter((_, at) => at !== index))
        }
        chip={(item, index) => ({
          label: (
            <span style={{ display: 'flex', alignItems: 'center' }}>
              <TermMark vocabulary={vocabulary} value={item} />
              <ValueWords field={field.item} value={item} />
            </span>
          ),
          color: hasError(problemsUnder(problems, [...path, index])) ? 'error' : 'default',
          variant: value === undefined ? 'outlined' : 'filled',
          onClick: defines
            ? () => openDialog(<RenameTermDialog vocabulary={vocabulary} value={item} />)
            : undefined,
        })}
      />
    </FieldFrame>
  );
}
