import { Box, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { valueAt } from '../../../../schemas/base/json-value';
import { pluralize } from '../../../../shared/base/wording';
import type { Entry } from '../../../../shared/core/project/entry';
import { firstStandIn, STAND_IN } from '../../../../shared/game/fights/formulas';
import { abilityOf } from '../../../../shared/game/fights/read-ability';
import { abilityGaps } from '../../../../shared/rules/fight-coverage';
import { edit } from '../../../state/actions';
import { closeDialog, currentWorkspace, notify, openDialog } from '../../../state/app-state';
import { useProject } from '../../../state/live';
import { goToRecord } from '../../../state/navigation';
import { Aside } from '../../../ui/Aside';
import { FormDialog } from '../../../ui/FormDialog';
import { Message } from '../../../ui/Message';
import { Section } from '../../../ui/Section';
import { TickBox } from '../../../ui/TickBox';
import { toggled } from '../../../ui/toggled';

const hasStandIn = ({ value }: Entry): boolean => valueAt(value, STAND_IN) !== undefined;
const fieldsOf = ({ value }: Entry): string =>
  Object.keys(value ?? {})
    .filter((key) => key !== '$editor')
    .toSorted()
    .join();

/** The abilities that have the same fields and no stand-in come first, and start ticked. */
function CopyDialog({ from }: { from: Entry }): ReactElement {
  const others = useProject()
    .catalog.all(from.kind.name)
    .filter(({ handle, value }) => value && handle !== from.handle);
  const [alike] = useState(() =>
    others
      .filter((each) => !hasStandIn(each) && !each.value?.effects && fieldsOf(each) === fieldsOf(from))
      .map(({ handle }) => handle),
  );
  const [ticked, setTicked] = useState(alike);
  const listed = others.toSorted(
    (a, b) => Number(alike.includes(b.handle)) - Number(alike.includes(a.handle)),
  );
  const count = pluralize(ticked.length, 'ability', 'abilities');
  const run = (): void => {
    currentWorkspace().transact(`Copy the stand-in of ${from.title}`, (transaction) => {
      for (const handle of ticked) transaction.set(handle, STAND_IN, valueAt(from.value, STAND_IN));
    });
    closeDialog();
    notify('success', `Copied to ${count}.`);
  };
  return (
    <FormDialog
      title={`Copy the stand-in of ${from.title}`}
      action={{ label: `Copy to ${count}`, run, disabled: ticked.length === 0 }}
      otherActions={
        <Button onClick={() => setTicked(ticked.length > 0 ? [] : others.map(({ handle }) => handle))}>
          {ticked.length > 0 ? 'Tick none' : 'Tick all'}
        </Button>
      }
    >
      <Aside>Its formulas then read each ability’s own fields.</Aside>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr' }}>
        {listed.map((each) => (
          <TickBox
            key={each.handle}
            label={hasStandIn(each) ? `${each.title} (replaces its own)` : each.title}
            checked={ticked.includes(each.handle)}
            onChange={(isOn) => setTicked(toggled(ticked, each.handle, isOn))}
          />
        ))}
      </Box>
    </FormDialog>
  );
}

/** Says what fights leave out of an ability, and offers the stand-in that puts it in. */
export function StandIn({ entry }: { entry: Entry }): ReactElement | null {
  const ability = abilityOf(useProject(), entry);
  const gaps = ability.ok ? abilityGaps(ability.value) : [];
  const hasOne = hasStandIn(entry);
  if (!entry.value || (gaps.length === 0 && !hasOne)) return null;
  const show = (): void => goToRecord(entry.handle, STAND_IN);
  const add = (): void => {
    edit(`Add a stand-in to ${entry.title}`, (transaction) =>
      transaction.set(entry.handle, STAND_IN, firstStandIn(entry)),
    );
    show();
  };
  return (
    <Section title="In fights">
      <Aside>
        {!ability.ok && <Message text={ability.reason} />}
        {gaps.length > 0 && <Message text={`Not simulated: ${gaps.join('; ')}. `} />}
        A stand-in says what this ability does in the simulator’s terms, and is never exported.
      </Aside>
      <Stack direction="row" sx={{ flexWrap: 'wrap' }}>
        <Button onClick={hasOne ? show : add}>{hasOne ? 'Show the stand-in' : 'Add a stand-in'}</Button>
        {hasOne && <Button onClick={() => openDialog(<CopyDialog from={entry} />)}>Copy to others…</Button>}
      </Stack>
    </Section>
  );
}
