import { useState, type ReactElement } from 'react';
import { partRename, recordRename, type Rename } from '../../../shared/core/editing/rename';
import type { Entry } from '../../../shared/core/project/entry';
import type { Project } from '../../../shared/core/project/project';
import { applyRename, RenameDialog } from '../../dialogs/RenameDialog';
import { currentWorkspace, openDialog } from '../../state/app-state';
import { isComposing } from '../../ui/composing';
import { TextBox } from '../../ui/TextBox';
import { MONOSPACE } from '../../ui/theme';
import { FieldFrame } from '../parts/FieldFrame';
import { asText, hasError, helpFor, useForm, type FieldProps } from '../parts/form';

/** An id commits through a rename, which asks first whenever anything else would change. */
export function IdField(props: FieldProps): ReactElement {
  const { field, value, path, problems } = props;
  const { handle } = useForm();
  const [typed, setTyped] = useState<string>();
  const shown = asText(value);
  const plan = (project: Project, entry: Entry): Rename =>
    field.type === 'id'
      ? recordRename(project, entry)
      : partRename(project, entry, path, field.label.replace(/ id$/, '').toLowerCase());

  const commit = (): void => {
    const { project } = currentWorkspace();
    const entry = project.catalog.get(handle);
    setTyped(undefined);
    const to = typed?.trim();
    if (to === undefined || !entry || [to, typed].includes(shown)) return;
    const rename = plan(project, entry);
    const isPlain =
      rename.uses.length + rename.leftAlone.length === 0 && !rename.obstacle && !rename.whyNot(to);
    // Only the dialog can find out whether the game's code uses the id.
    if (isPlain && !(rename.record && project.settings.sources.length > 0)) applyRename(rename, to);
    else openDialog(<RenameDialog handle={handle} plan={plan} proposed={to} />);
  };
  return (
    <FieldFrame {...props}>
      <TextBox
        label={field.label}
        value={typed ?? shown}
        error={hasError(problems)}
        helperText={typed === undefined ? helpFor(props) : 'Press Enter to rename it everywhere.'}
        data-own-undo={typed === undefined ? undefined : ''}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (isComposing(event.nativeEvent)) return;
          if (event.key === 'Escape') setTyped(undefined);
          if (event.key !== 'Enter') return;
          // The same keystroke would otherwise go on to confirm the dialog that it opens.
          event.preventDefault();
          commit();
        }}
        spellCheck={false}
        data-commits-on-blur={typed === undefined ? undefined : ''}
        style={{ fontFamily: MONOSPACE, fontSize: 13, lineHeight: '19.4px' }}
      />
    </FieldFrame>
  );
}
