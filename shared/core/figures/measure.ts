import type { Highs } from 'highs';
import { Failure } from '../../base/failure';
import type { Reader } from '../project/reader';
import type { FigureAddress } from '../project/figure-group';
import type { Kind } from '../project/kind';
import type { Figure } from '../../rules';
import { quoted } from '../../base/wording';
import { figureAt, type FigureRef } from './names';

export type Measurement =
  /** A value of null is a figure that is not there, and reads as `absent`. */
  | { type: 'value'; value: number | null; absent?: string; figure?: Figure; detail?: string }
  | { type: 'unknown'; reason: string };

/** A slow figure with all that it is computed from, as plain data. */
export interface Question {
  type: 'question';
  address: FigureAddress;
  input: unknown;
}

export const unknown = (reason: string): Measurement => ({ type: 'unknown', reason });

function measurementIn(result: unknown, { definition, item }: FigureRef, id: string): Measurement {
  const found = definition.value(result, item ?? '');
  if (!found)
    return unknown(
      `${quoted(id)} has no ${definition.label}${item === undefined ? '' : ` ${quoted(item)}`}.`,
    );
  const { rows, detail } = found;
  if (found.value === null && definition.needsValue)
    return unknown(
      detail ??
        `${quoted(definition.name)} ${found.text === undefined ? 'has no value' : 'is a text'} for ${quoted(id)}.`,
    );
  const value = found.value === null ? null : Number(found.value);
  const figure = rows && value !== null ? { value, rows } : undefined;
  return { type: 'value', value, absent: definition.absent, figure, detail };
}

/** Works out one figure or, where it is slow, gives the question to put to `answer`. */
export function measure(reader: Reader, address: FigureAddress): Measurement | Question {
  if (address.kind === '') return unknown('No kind is chosen.');
  if (address.figure === '') return unknown('No figure is chosen.');
  const kind = reader.project.settings.registry.get(address.kind);
  const ref = figureAt(kind, address);
  if (!kind || !ref) return unknown(`${quoted(address.kind)} has no figure ${quoted(address.figure)}.`);
  const { group, args } = ref;
  const entry = reader.entry(kind, address.id);
  const { parameter } = group;
  if (parameter && (args[parameter.key] ?? null) === null) return unknown(`No ${parameter.key} is chosen.`);
  if (
    parameter &&
    !parameter.kind &&
    !parameter.isOpen &&
    !parameter.choices(reader, entry).some((each) => each === args[parameter.key])
  )
    return unknown(`${quoted(entry.id)} has no ${parameter.key} ${JSON.stringify(args[parameter.key])}.`);
  const input = group.read(reader, entry, args);
  return 'run' in group
    ? measurementIn(group.run(input), ref, entry.id)
    : { type: 'question', address, input };
}

/** `solved` keeps each run by its input, for a caller that asks many questions. A run often gives several figures. */
export function answer(
  kinds: readonly Kind[],
  { address, input }: Question,
  highs: Highs,
  seconds: number,
  solved?: Map<string, unknown>,
): Measurement {
  const ref = figureAt(
    kinds.find(({ name }) => name === address.kind),
    address,
  );
  if (!ref || !('solve' in ref.group)) throw new Error(`${address.figure} is not a slow figure.`);
  try {
    const key = solved ? JSON.stringify([address.kind, ref.group.figures[0]?.name, input]) : '';
    const result = solved?.get(key) ?? ref.group.solve(input, highs, seconds);
    solved?.set(key, result);
    return measurementIn(result, ref, address.id);
  } catch (error) {
    if (error instanceof Failure) return unknown(error.message);
    throw error;
  }
}
