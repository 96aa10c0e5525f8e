import { formatList } from '../../shared/base/wording';
import type { Typing } from '../../shared/core/project/infer-types';

/** An inferred type as people say it: `list of reference to items`. */
export function typeInWords({ nullable, ...typing }: Typing): string {
  const { type, item, kind, kinds, options, unit } = typing;
  if (nullable) return `${typeInWords(typing)}, or null`;
  if (type === 'list' || type === 'map') return `${type} of ${typeInWords(item as Typing)}`;
  if (type === 'reference') return `reference to ${formatList((kinds ?? [kind]) as string[])}`;
  if (unit === 'chance') return unit;
  if (type === 'choice') return `choice of ${formatList(options as string[])}`;
  return type === 'longText' ? 'long text' : type;
}
