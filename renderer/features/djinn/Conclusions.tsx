import CheckIcon from '@mui/icons-material/CheckCircle';
import HourglassIcon from '@mui/icons-material/HourglassBottom';
import { styled, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { ChainReport } from '../../../shared/game/djinn/chain-report';
import type { Conclusion } from '../../../shared/game/djinn/conclusion';
import { OUTCOME_FIGURES, outcomeText } from './outcome-figures';
import { goToPage } from '../../state/navigation';
import { Column } from '../../ui/Column';
import { memoDeep } from '../../ui/memo-deep';
import { Explained } from '../../ui/Explained';
import { Message } from '../../ui/Message';
import { PinButton } from '../../ui/PinButton';
import { Note } from '../../ui/ProblemNote';
import { RecordLink } from '../../ui/RecordLink';

interface CardProps {
  djinnId: string;
  profileId: string;
  conclusion: Conclusion;
}

const Card = styled('article')(({ theme: { palette, shape } }) => ({
  padding: 10,
  border: `1px solid ${palette.divider}`,
  borderRadius: shape.borderRadius,
  background: palette.background.paper,
  '& table': { marginBlock: 6 },
  '& td, & th': { padding: 0, border: 0, fontSize: 12 },
  '& table button': { padding: 2 },
  '& table svg': { fontSize: 15 },
}));

const REACHED = <CheckIcon color="success" />;
const NOT_REACHED = <HourglassIcon color="warning" />;

const ConclusionCard = memoDeep(function ConclusionCard({
  djinnId,
  profileId,
  conclusion,
}: CardProps): ReactElement {
  const { outcome, headline, details, advice } = conclusion;
  const { id, evolution, bond, evolvedAt } = outcome;
  const subject = { of: 'evolution', djinnId, evolutionId: id, profileId } as const;
  return (
    <Card aria-label={headline}>
      <div style={{ display: 'flex', gap: 6, marginBottom: 4 }}>
        {evolvedAt === null ? NOT_REACHED : REACHED}
        <h3 className="lw-subtitle" style={{ fontSize: 14 }}>
          {headline}
        </h3>
      </div>
      <p className="lw-body">{details.join(' ')}</p>
      {advice && (
        <Note severity="advice">
          <Message text={advice} />
        </Note>
      )}
      <table aria-label="Figures" className="lw-table">
        <tbody>
          {OUTCOME_FIGURES.map(({ figure, label }) => (
            <tr key={figure}>
              <th scope="row" className="lw-quiet">
                {label}
              </th>
              <td className="lw-number">{outcomeText(outcome, figure)}</td>
              <td className="lw-number" width={26}>
                <PinButton pin={{ ...subject, figure }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="lw-caption lw-quiet">
        <RecordLink kind="djinn" id={evolution.sourceDjinnId} /> has{' '}
        {bond ? <Explained title="Bond reached" figure={bond} /> : 'none'} of the{' '}
        <RecordLink kind="evolutions" id={id} path={['bondRequired']}>
          {evolution.bondRequired} required
        </RecordLink>
        .
      </div>
    </Card>
  );
});

export function Conclusions({ report }: { report: ChainReport }): ReactElement {
  if (report.conclusions.length === 0)
    return (
      <Typography color="textSecondary">
        This Djinn does not evolve. Connect it to its next form in the{' '}
        <button type="button" className="lw-link" onClick={() => goToPage('chains')}>
          chain graph
        </button>
        .
      </Typography>
    );
  return (
    <Column gap={8}>
      {report.conclusions.map((conclusion, at) => (
        <ConclusionCard
          key={at}
          djinnId={report.input.djinnId}
          profileId={report.profileId}
          conclusion={conclusion}
        />
      ))}
    </Column>
  );
}
