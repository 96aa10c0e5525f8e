import AnchorIcon from '@mui/icons-material/Anchor';
import BugReportIcon from '@mui/icons-material/BugReport';
import CrueltyFreeIcon from '@mui/icons-material/CrueltyFree';
import DiamondIcon from '@mui/icons-material/Diamond';
import EggIcon from '@mui/icons-material/Egg';
import ExtensionIcon from '@mui/icons-material/Extension';
import FlareIcon from '@mui/icons-material/Flare';
import ForestIcon from '@mui/icons-material/Forest';
import HexagonIcon from '@mui/icons-material/Hexagon';
import KeyIcon from '@mui/icons-material/Key';
import PersonIcon from '@mui/icons-material/Person';
import PetsIcon from '@mui/icons-material/Pets';
import ShieldIcon from '@mui/icons-material/Shield';
import SmartToyIcon from '@mui/icons-material/SmartToy';
import SpaIcon from '@mui/icons-material/Spa';
import StarIcon from '@mui/icons-material/Star';
import TokenIcon from '@mui/icons-material/Token';
import VisibilityIcon from '@mui/icons-material/Visibility';
import WavesIcon from '@mui/icons-material/Waves';
import { createSvgIcon, type SvgIconProps } from '@mui/material';
import { createElement, type ComponentType } from 'react';

type Icon = ComponentType<SvgIconProps>;

const drawn = (name: string, d: string): Icon =>
  createSvgIcon(createElement('path', { d, fillRule: 'evenodd' }), name);

const SkullIcon = drawn(
  'Skull',
  'M12 2a9 9 0 0 0-5 16.5V22h2.5v-3H11v3h2v-3h1.5v3H17v-3.5A9 9 0 0 0 12 2zM8.3 9a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8zm7.4 0a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8z',
);
const HornsIcon = drawn(
  'Horns',
  'M3 1.5Q4.5 6 8.5 6.8a8 8 0 0 1 7 0Q19.5 6 21 1.5q2 6-1.7 9.3a8 8 0 1 1-14.6 0Q1 7.5 3 1.5zM7 12l.8 3H11zm10 0-4 3h3.2z',
);
const WingIcon = drawn('Wing', 'M2 21Q2 9 8 2l1 3q8-1 14 4-5 0-5 5-5-1-6 4-6-2-10 3z');

/** Names that games often use look as one would expect. No other part of the editor knows them. */
const FAMILIAR_ICONS: ReadonlyMap<string, Icon> = new Map([
  ['beast', PetsIcon],
  ['undead', SkullIcon],
  ['elemental', FlareIcon],
  ['dragon', WingIcon],
  ['humanoid', PersonIcon],
  ['construct', SmartToyIcon],
  ['demon', HornsIcon],
  ['aberration', VisibilityIcon],
]);

const SPARE_ICONS: readonly Icon[] = [
  StarIcon,
  DiamondIcon,
  ShieldIcon,
  SpaIcon,
  BugReportIcon,
  WavesIcon,
  HexagonIcon,
  AnchorIcon,
  EggIcon,
  ForestIcon,
  ExtensionIcon,
  CrueltyFreeIcon,
  TokenIcon,
  KeyIcon,
];

const FAMILIAR_COLOURS: ReadonlyMap<string, string> = new Map([
  ['fire', '#e8542f'],
  ['ice', '#45b8e6'],
  ['lightning', '#e3bd10'],
  ['nature', '#45a84f'],
  ['shadow', '#7a5bc7'],
  ['holy', '#ecc891'],
  ['arcane', '#d950b6'],
  ['physical', '#8d929f'],
  ['venus', '#b98f2e'],
  ['mars', '#e8542f'],
  ['mercury', '#3d8fe0'],
  ['jupiter', '#a566d9'],
]);

/** The first few lie in the gaps between the familiar colours. */
const SPARE_COLOURS = [
  '#17a89a',
  '#3562e0',
  '#a3c425',
  '#a5643a',
  '#f08fae',
  '#a8234a',
  '#f5921e',
  '#2b6e58',
];

/** A value's place among the unfamiliar ones of a closed list, so that they differ; or else a number from its spelling. */
function turnOf(value: string, familiar: ReadonlyMap<string, unknown>, listed: Iterable<string>): number {
  const at = [...listed].filter((each) => !familiar.has(each.toLowerCase())).indexOf(value);
  return at >= 0
    ? at
    : value.split('').reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0);
}

export function elementColour(value: string, listed: Iterable<string> = []): string {
  const familiar = FAMILIAR_COLOURS.get(value.toLowerCase());
  if (familiar) return familiar;
  const turn = turnOf(value, FAMILIAR_COLOURS, listed);
  return SPARE_COLOURS[turn] ?? `hsl(${Math.round(turn * 137.5) % 360}, 62%, ${42 + (turn % 3) * 9}%)`;
}

export function typeIcon(value: string, listed: Iterable<string> = []): Icon {
  return (
    FAMILIAR_ICONS.get(value.toLowerCase()) ??
    SPARE_ICONS[turnOf(value, FAMILIAR_ICONS, listed) % SPARE_ICONS.length] ??
    StarIcon
  );
}
