import { LinearProgress, Stack, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { messageOf } from '../../../shared/base/failure';
import { aftermathOf, applyImport } from '../../../shared/tools/import/apply';
import { changeCount } from '../../../shared/tools/import/describe';
import { planNewKind, suggestedKindName } from '../../../shared/tools/import/new-kind';
import type { ImportOptions } from '../../../shared/tools/import/plan';
import { planImport } from '../../../shared/tools/import/plan-import';
import type { ImportSource } from '../../../shared/tools/import/sources';
import { isProofreadingSheet } from '../../../shared/tools/texts/proofreading';
import { pluralize, formatList, noun } from '../../../shared/base/wording';
import { MessageAlert } from '../../parts/MessageAlert';
import { currentWorkspace, openDialog } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { TickBox } from '../../ui/TickBox';
import { usePictureFinder } from '../../ui/use-picture-finder';
import { readChosen, readPaths } from './files';
import { guessKind, withLiveRemaps } from './guesses';
import { ImportChoices } from './ImportChoices';
import { Imported } from './Imported';
import { ImportPreview } from './ImportPreview';
import { NEW_KIND, useKind } from './KindSelect';
import { CorrectionsDialog } from './proofreading';
import { SourceBox } from './SourceBox';

type Reading =
  | { state: 'waiting' | 'reading' }
  | { state: 'failed'; message: string }
  | { state: 'read'; sources: ImportSource[] };

function inWords(addresses: readonly string[]): string {
  const names = addresses.map((address) => (address.includes('/') ? address : `all ${address}`));
  return formatList(names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names, 'and');
}

export function ImportDialog({ files, kind: inSight }: { files: File[]; kind?: string }): ReactElement {
  const [kindName, setKindName] = useState(inSight);
  const existing = useKind(kindName);
  const [newName, setNewName] = useState<string>();
  const [reading, setReading] = useState<Reading>({ state: files.length > 0 ? 'reading' : 'waiting' });
  const [options, setOptions] = useState<ImportOptions>({});
  const [marksExternal, setMarksExternal] = useState(false);
  const latest = useRef<Promise<ImportSource[]>>(undefined);
  /** Only a kind that was picked counts: a guess about one file says nothing of the next. */
  const picked = useRef<string>(undefined);
  const lastNames = useRef<string>(undefined);

  const follow = (read: Promise<ImportSource[]>): void => {
    latest.current = read;
    read.then(
      (sources) => {
        if (latest.current !== read) return;
        const [only, ...others] = sources;
        if (only && others.length === 0 && isProofreadingSheet(only))
          return openDialog(<CorrectionsDialog source={only} />);
        setReading({ state: 'read', sources });
        // A file that was mended and read again keeps the choices that were made for it.
        const names = sources.map(({ file }) => file).join('\n');
        if (names === lastNames.current) return;
        lastNames.current = names;
        const { project } = currentWorkspace();
        const likely = guessKind(project, sources, { inSight, picked: picked.current });
        setKindName(likely);
        setNewName(likely === undefined ? suggestedKindName(project, sources) : undefined);
        setOptions({});
        setMarksExternal(false);
      },
      (error: unknown) =>
        latest.current === read && setReading({ state: 'failed', message: messageOf(error) }),
    );
  };
  const start = (read: Promise<ImportSource[]>): void => {
    setReading({ state: 'reading' });
    follow(read);
  };
  const readGiven = useEffectEvent(() => files.length > 0 && follow(readChosen(files)));
  const takeDrop = useEffectEvent(({ dataTransfer }: DragEvent) => {
    if (dataTransfer?.files.length) start(readChosen([...dataTransfer.files]));
  });
  useEffect(() => {
    readGiven();
    const listener = (event: DragEvent): void => takeDrop(event);
    document.addEventListener('drop', listener);
    return () => document.removeEventListener('drop', listener);
  }, []);

  const sources = reading.state === 'read' ? reading.sources : undefined;
  const findPictures = usePictureFinder();
  const tried = useDerived(
    (project) => {
      if (!sources) return undefined;
      const { kind, plan } = withLiveRemaps(options, (live) =>
        newName === undefined
          ? { kind: existing, plan: planImport(project, existing, sources, live) }
          : planNewKind(project, newName.trim(), sources, { ...live, findPictures }),
      );
      const aftermath = aftermathOf(project, plan);
      const missing = project.settings.readable ? aftermath.missing : [];
      const external = marksExternal ? missing : [];
      const { problems } = external.length > 0 ? aftermathOf(project, plan, external) : aftermath;
      return { kind, plan, missing, external, problems };
    },
    [sources, existing, newName, options, marksExternal, findPictures],
  );
  const kind = tried?.kind ?? existing;
  const count = tried ? changeCount(tried.plan) : 0;
  const apply = (): void => {
    if (!tried) return;
    const workspace = currentWorkspace();
    workspace.transact(`Import ${noun(kind.plural)}`, (transaction) =>
      applyImport(transaction, workspace.project, tried.plan, tried.external),
    );
    openDialog(
      <Imported kind={kind} plan={tried.plan} onMore={() => openDialog(<ImportDialog files={[]} />)} />,
    );
  };
  const change = (changed: ImportOptions): void => setOptions({ ...options, ...changed });
  const chooseKind = (name: string): void => {
    picked.current = name === NEW_KIND ? undefined : name;
    if (name !== NEW_KIND) setKindName(name);
    setNewName(name === NEW_KIND ? suggestedKindName(currentWorkspace().project, sources ?? []) : undefined);
    // Which part to take, and how it writes numbers, hold for any kind.
    setOptions({ from: options.from, decimal: options.decimal });
  };
  return (
    <FormDialog
      title="Import"
      width="lg"
      action={{
        label: count > 0 ? `Apply to ${pluralize(count, 'record')}` : 'Apply',
        run: apply,
        disabled: count === 0 && !tried?.external.length && !tried?.plan.remembered,
        danger: Boolean(tried?.plan.deleted.length),
      }}
      otherActions={
        tried &&
        tried.missing.length > 0 && (
          <Stack sx={{ flex: 1, minWidth: 0 }}>
            <TickBox
              label={`My game keeps these elsewhere, so mark them external: ${inWords(tried.missing)}`}
              checked={marksExternal}
              onChange={setMarksExternal}
            />
          </Stack>
        )
      }
    >
      <SourceBox
        names={sources?.map(({ file }) => file) ?? []}
        onFiles={(chosen) => start(readChosen(chosen))}
        onPath={(path) => start(readPaths([path]))}
      />
      {reading.state === 'reading' && <LinearProgress aria-label="Reading the files" />}
      {reading.state === 'failed' && <MessageAlert severity="error" text={reading.message} />}
      {reading.state === 'waiting' && (
        <Typography color="textSecondary">
          JSON, JSON Lines, YAML, JavaScript, TypeScript, CSV, TSV or XLSX. Modules are read and never run.
          Give a module by its path, or together with the files that it imports. You will see every change
          before it is made.
        </Typography>
      )}
      {sources && tried && (
        <>
          <ImportChoices
            sources={sources}
            kind={kind}
            options={options}
            plan={tried.plan}
            newName={newName}
            onNewName={setNewName}
            onKind={chooseKind}
            onChange={change}
          />
          <ImportPreview
            kind={kind}
            plan={tried.plan}
            problems={tried.problems}
            onNewKind={newName === undefined ? () => chooseKind(NEW_KIND) : undefined}
            options={options}
            onChange={change}
          />
        </>
      )}
    </FormDialog>
  );
}
