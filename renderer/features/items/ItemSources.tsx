import { Button, Stack, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { DropSource } from '../../../shared/core/project/drops';
import type { Entry } from '../../../shared/core/project/entry';
import { multiplyChances, sourcesOfItem } from '../../../shared/game/drops/sources';
import { brief } from '../../../shared/rules';
import { dropFigures } from '../../../shared/rules/drops';
import { edit } from '../../state/actions';
import { useDerived } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { FirstFew } from '../../ui/FirstFew';
import { NumberInput } from '../../ui/NumberInput';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

function SourceRow({ source }: { source: DropSource }): ReactElement {
  const { entry, chance, chancePath } = source;
  return (
    <TableRow>
      <TableCell>
        <RecordLink kind={entry.kind.name} id={entry.id} path={chancePath} />
      </TableCell>
      <TableCell sx={{ minWidth: 90 }}>
        {chancePath ? (
          <NumberInput
            hideLabel
            label={`Chance at ${entry.title}`}
            unit="chance"
            value={chance}
            error={chance !== undefined && (chance < 0 || chance > 1)}
            onChange={(value) =>
              edit(`Change a chance at ${entry.title}`, (transaction) =>
                transaction.set(entry.handle, chancePath, value),
              )
            }
          />
        ) : (
          'Always'
        )}
      </TableCell>
      {Object.entries(dropFigures(source)).map(([name, value]) => (
        <TableCell key={name} align="right">
          {value === null ? '–' : brief(value)}
        </TableCell>
      ))}
    </TableRow>
  );
}

export function ItemSources({ entry: { kind, id, title } }: { entry: Entry }): ReactElement {
  const [level, setLevel] = useState(1);
  const [factor, setFactor] = useState<number>();
  const isLevel = Number.isInteger(level) && level >= 1;
  const sources = useDerived(
    (project) => sourcesOfItem(project, kind.name, id, isLevel ? level : 1),
    [kind, id, level, isLevel],
  );
  const multiply = (): void => {
    edit(`Multiply the chances of ${title}`, (transaction) =>
      multiplyChances(transaction, sources, factor ?? 1),
    );
    setFactor(undefined);
  };
  if (sources.length === 0) return <Aside>Nothing drops this.</Aside>;
  return (
    <Section title="Sources">
      <Stack direction="row" sx={{ gap: 1, my: 1.5 }}>
        <NumberInput optional label="All chances" unit="×" value={factor} onChange={setFactor} />
        <Button sx={{ flexShrink: 0 }} disabled={factor === undefined || factor < 0} onClick={multiply}>
          Multiply
        </Button>
        {sources.some(({ entry }) => entry.kind.drops?.some(({ perLevel }) => perLevel)) && (
          <NumberInput
            label="Boss level"
            value={level}
            error={!isLevel}
            onChange={(value = 1) => setLevel(value)}
          />
        )}
      </Stack>
      <FirstFew items={sources} count={20}>
        {(shown) => (
          <Table sx={{ '& td, & th': { px: 0.5 } }}>
            <TableHead>
              <TableRow>
                {['Source', 'Chance', 'A clear', 'Clears', 'For 90%'].map((heading, at) => (
                  <TableCell key={heading} align={at > 1 ? 'right' : 'left'}>
                    {heading}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {shown.map((source) => (
                <SourceRow key={`${source.entry.handle} ${source.chancePath?.join('.')}`} source={source} />
              ))}
            </TableBody>
          </Table>
        )}
      </FirstFew>
    </Section>
  );
}
