import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { valueAt } from '../../../schemas/base/json-value';
import { listAt, textAt } from '../../../shared/base/json/loose';
import type { ExportResult } from '../../../shared/tools/export/request';
import { Failure } from '../../../shared/base/failure';
import type { Project } from '../../../shared/core/project/project';
import { pluralize } from '../../../shared/base/wording';
import { callHost } from '../../host/host';
import { closeDialog, useApp } from '../../state/app-state';
import { askBeforeSaving } from '../../state/before-saving';
import { useWorkspace } from '../../state/live';
import { goToRecord } from '../../state/navigation';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { Section } from '../../ui/Section';
import { SelectBox } from '../../ui/SelectBox';
import { TickBox } from '../../ui/TickBox';
import { toggled } from '../../ui/toggled';
import { FolderBox } from '../projects/FolderBox';
import { Doubts } from './Doubts';
import { ExportChanges } from './ExportChanges';
import { Finding } from './Finding';
import { useExportPlan } from './use-export-plan';

const [EVERY, PLAIN] = [-1, -2];

function targetNames(project: Project): string[] {
  const targets = listAt(project.settingsEntry?.value, 'exportTargets');
  return targets.flatMap((target) => textAt(target, 'name') ?? []);
}

function Refusal({ failure, project }: { failure: Failure; project: Project }): ReactElement {
  const show = (file: string, line: number | undefined, path: string): void => {
    const inGame = project.problems.find((each) => each.inGame?.file === file && each.inGame.line === line);
    const entry = [...project.catalog.entries()].find(({ draft }) => draft.path === (inGame?.file ?? file));
    const steps = Array.from(path.matchAll(/\[(\d+)\]|[^.[]+/g), ([step, index]) =>
      index === undefined ? step : Number(index),
    );
    if (entry) goToRecord(entry.handle, steps);
  };
  return (
    <Alert severity="error">
      <Message text={failure.message.replace('Nothing was exported', 'Nothing can be exported yet')} />
      {failure.problems?.slice(0, 8).map(({ file, line, path, message }, at) => (
        <Finding key={at} place={`${file} ${path}`} message={message} onShow={() => show(file, line, path)} />
      ))}
    </Alert>
  );
}

export function ExportDialog(): ReactElement {
  const workspace = useWorkspace();
  const { project } = workspace;
  const names = targetNames(project);
  const [choice, setChoice] = useState(names.length > 0 ? EVERY : PLAIN);
  const [out, setOut] = useState(useApp.getState().project?.exportFolder ?? '');
  const [allowOutside, setAllowOutside] = useState<string[]>([]);
  const [format, setFormat] = useState<'json' | 'yaml'>('json');
  const [undoRemaps, setUndoRemaps] = useState(false);
  const [done, setDone] = useState<ExportResult[]>();
  const request =
    choice === PLAIN
      ? { out, format, undoRemaps }
      : { targets: choice === EVERY ? [] : names.slice(choice, choice + 1), allowOutside };
  const plan = useExportPlan(done || request.out === '' ? undefined : request);
  const unsaved = workspace.files.unsaved.size;

  if (done) {
    return (
      <FormDialog title="Exported" cancelLabel="Close">
        {done.map((result) => (
          <ExportChanges key={result.out} result={result} tense="changed" />
        ))}
      </FormDialog>
    );
  }
  const run = async (): Promise<void> => {
    if ((await askBeforeSaving()) === false) return;
    const [failure] = await workspace.save();
    if (failure) throw new Failure(failure.message);
    setDone(await callHost('exportProject', { request: { ...request, mode: 'write' } }));
    useApp.setState(({ project: open }) => ({ project: open && { ...open, exportFolder: out } }));
  };
  const editTargets = (): void => {
    closeDialog();
    if (project.settingsEntry) goToRecord(project.settingsEntry.handle, ['exportTargets']);
  };
  const isClear =
    plan.state === 'ready' &&
    plan.results.every(({ files, foreign }) => files.length > 0 && foreign.length === 0);
  return (
    <FormDialog
      title="Export for the game"
      action={{ label: unsaved > 0 ? 'Save and export' : 'Export', run, disabled: !isClear }}
      otherActions={
        <Button sx={{ mr: 'auto' }} onClick={editTargets}>
          {names.length > 0 ? 'Edit targets' : 'Set up a target'}
        </Button>
      }
    >
      {names.length > 0 && (
        <SelectBox
          label="What to export"
          value={choice}
          options={[
            [EVERY, 'Every target'],
            ...names.entries(),
            [PLAIN, 'Plain JSON or YAML, to a folder that I choose'],
          ]}
          onChange={setChoice}
        />
      )}
      {choice === PLAIN && (
        <>
          <FolderBox
            label="Export folder"
            helperText="Only files that an earlier export wrote are ever replaced."
            value={out}
            onChange={setOut}
          />
          <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
            <SelectBox
              label="Format"
              value={format}
              options={[
                ['json', 'JSON'],
                ['yaml', 'YAML'],
              ]}
              onChange={setFormat}
              sx={{ width: 120 }}
            />
            {valueAt(project.settingsEntry?.value, ['imports']) !== undefined && (
              <TickBox
                label="Undo remaps, giving fields their imported names"
                checked={undoRemaps}
                onChange={setUndoRemaps}
              />
            )}
          </Stack>
        </>
      )}
      <Box sx={{ minHeight: 110, display: 'grid', gap: 1.5, alignContent: 'start' }}>
        {plan.state === 'working' && request.out !== '' && (
          <LinearProgress aria-label="Working out what will change" />
        )}
        {plan.state === 'refused' && <Refusal failure={plan.failure} project={project} />}
        {plan.state === 'ready' &&
          plan.results.map((result) => (
            <Section key={result.out} title={result.target ?? `Plain ${format.toUpperCase()}`}>
              {result.outside && (
                <TickBox
                  label={`project.json points at ${result.out}, which is not a plain folder inside the project. Write there.`}
                  checked={allowOutside.includes(result.out)}
                  onChange={(checked) => setAllowOutside(toggled(allowOutside, result.out, checked))}
                />
              )}
              {result.files.length > 0 && <ExportChanges result={result} tense="will change" />}
            </Section>
          ))}
      </Box>
      {plan.state !== 'refused' && <Doubts project={project} />}
      {unsaved > 0 && (
        <Typography color="textSecondary">
          {pluralize(unsaved, 'unsaved record')} will be saved first, so that the export matches the files.
        </Typography>
      )}
    </FormDialog>
  );
}
