import type { ReactElement } from 'react';
import { valueAt } from '../../../../schemas/base/json-value';
import { DEFAULT_DAMAGE_FORMULA } from '../../../../schemas/settings/combat';
import { describeEffect, hitArithmetic } from '../../../../shared/game/fights/wording';
import type { FightEvent } from '../../../../shared/rules/fight-events';
import { currentWorkspace } from '../../../state/app-state';
import { formatNumber } from '../../../ui/format';
import { AbilityName } from './AbilityName';
import type { Cast } from './cast';

const INDENTED = { marginLeft: 16 };

function damageFormula(): string {
  const written = valueAt(currentWorkspace().project.settingsEntry?.value, ['combat', 'damage']);
  return typeof written === 'string' ? written : DEFAULT_DAMAGE_FORMULA;
}

/** One thing that happened in a fight. A hit opens into its arithmetic. */
export function EventLine({ event, cast }: { event: FightEvent; cast: Cast }): ReactElement | null {
  if (event.type === 'weighed' || event.type === 'roundEnded') return null;
  const who = cast['unit' in event ? event.unit : event.target];
  if (!who) return null;
  if (event.type === 'stunned') return <div>{who.name} is stunned.</div>;
  if (event.type === 'used')
    return (
      <div>
        {who.name} {event.passive ? 'answers with' : 'uses'}{' '}
        <AbilityName owner={who.owner} id={event.abilityId} />.
      </div>
    );
  if (event.type === 'effect')
    return (
      <div style={INDENTED}>
        {who.name} {describeEffect(event.effect, event.amount)}.
      </div>
    );
  return (
    <details style={INDENTED}>
      <summary style={{ cursor: 'pointer' }}>
        {who.name} takes {formatNumber(event.damage)}, and{' '}
        {event.hp > 0 ? `has ${formatNumber(event.hp)} left` : <strong>falls</strong>}.
      </summary>
      {hitArithmetic(event, damageFormula()).map((line) => (
        <div key={line} style={INDENTED}>
          <code>{line}</code>
        </div>
      ))}
    </details>
  );
}
