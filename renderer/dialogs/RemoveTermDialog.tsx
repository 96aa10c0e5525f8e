import { useState, type ReactElement } from 'react';
import { vocabularyNoun } from '../../schemas/base/vocabularies';
import { unreadableWarning } from '../../shared/core/editing/mentions';
import { removeTerm, usesLeftWithout } from '../../shared/core/editing/remove-term';
import { choicesFor, termField, valueInWords } from '../../shared/tools/words/field-words';
import { edit } from '../state/actions';
import { closeDialog, currentWorkspace, openDialog } from '../state/app-state';
import { useDerived } from '../state/live';
import { FormDialog } from '../ui/FormDialog';
import { Reassignment } from './Reassignment';

interface Props {
  vocabulary: string;
  value: string;
}

function remove({ vocabulary, value }: Props, heir?: string): void {
  edit(`Remove ${vocabularyNoun(vocabulary)} ${value}`, (transaction) =>
    removeTerm(transaction, currentWorkspace().project, vocabulary, value, heir),
  );
}

function RemoveTermDialog(term: Props): ReactElement {
  const { vocabulary, value } = term;
  const { project } = currentWorkspace();
  const field = termField(vocabulary);
  const [heir, setHeir] = useState<string>();
  const uses = useDerived((now) => usesLeftWithout(now, vocabulary, value), [vocabulary, value]);
  const doubt = useDerived((now) => unreadableWarning(now, value, 'A removal'), [value]);
  const run = (): void => {
    remove(term, heir);
    closeDialog();
  };
  return (
    <FormDialog
      title={`Remove the ${vocabularyNoun(vocabulary)} ${value}?`}
      action={{ label: heir === undefined ? 'Remove anyway' : 'Reassign and remove', run, danger: true }}
    >
      <Reassignment
        what={vocabularyNoun(vocabulary)}
        uses={uses}
        doubt={doubt}
        heirs={() => choicesFor(project, field).filter((each) => each.value !== value)}
        heirTitle={heir && valueInWords(project, field, heir)}
        onChoose={setHeir}
      />
    </FormDialog>
  );
}

/** Removes a vocabulary's value, asking first where anything uses it or may. */
export function askToRemoveTerm(vocabulary: string, value: string): void {
  const { project } = currentWorkspace();
  if (
    usesLeftWithout(project, vocabulary, value).length > 0 ||
    unreadableWarning(project, value, 'A removal')
  )
    openDialog(<RemoveTermDialog vocabulary={vocabulary} value={value} />);
  else remove({ vocabulary, value });
}
