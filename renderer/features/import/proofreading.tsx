import type { ReactElement } from 'react';
import { Failure } from '../../../shared/base/failure';
import { applyImport } from '../../../shared/tools/import/apply';
import type { ImportSource } from '../../../shared/tools/import/sources';
import {
  isProofreadingSheet,
  planCorrections,
  proofreadingTable,
} from '../../../shared/tools/texts/proofreading';
import type { SheetFormat } from '../../../shared/tools/sheets/sheet';
import { pluralize } from '../../../shared/base/wording';
import { closeDialog, currentWorkspace, notify, openDialog } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { downloadSheet, readChosen } from './files';
import { Notes } from './Notes';
import { PlanView } from './PlanView';

export function CorrectionsDialog({ source }: { source: ImportSource }): ReactElement {
  const plan = useDerived((project) => planCorrections(project, source), [source]);
  const count = plan.changed.reduce((sum, { differences }) => sum + differences.length, 0);
  const texts = pluralize(count, 'text');
  const run = (): void => {
    const workspace = currentWorkspace();
    workspace.transact(`Correct ${texts}`, (transaction) =>
      applyImport(transaction, workspace.project, plan),
    );
    closeDialog();
    notify('success', `Corrected ${texts}.`);
  };
  return (
    <FormDialog
      title={`Corrections in ${source.file}`}
      width="lg"
      action={{ label: `Correct ${texts}`, run, disabled: count === 0 }}
    >
      <PlanView plan={plan} />
      <Notes notes={plan.notes} />
    </FormDialog>
  );
}

export function writeTexts(format: SheetFormat): Promise<void> {
  return downloadSheet(proofreadingTable(currentWorkspace().project), 'texts', format);
}

export async function readCorrections(files: File[]): Promise<void> {
  const [source] = await readChosen(files);
  if (!source) return;
  if (!isProofreadingSheet(source))
    throw (
      source.failure ??
      new Failure(`${source.file} is not a proofreading sheet, which has the columns Text and Address.`)
    );
  openDialog(<CorrectionsDialog source={source} />);
}
