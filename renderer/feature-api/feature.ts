import type { SvgIconProps } from '@mui/material';
import type { ComponentType } from 'react';
import type { Entry } from '../../shared/core/project/entry';
import type { Widgets } from '../forms/parts/form';

export type EntryView = ComponentType<{ entry: Entry }>;
export type Icon = ComponentType<SvgIconProps>;

/** What a kind shows beyond the generic list, form and JSON. Every part is optional. */
export interface KindViews {
  icon?: Icon;
  /** Stands in the right-hand pane. */
  Preview?: EntryView;
  /** A purpose-made editor, offered as a tab before Form. */
  workbench?: { label: string; View: EntryView };
  widgets?: Widgets;
  /** Replaces the generic dialog for a new record. */
  NewDialog?: ComponentType;
  /** Small marks after a record's name in the list. */
  Marks?: EntryView;
}

/** A screen that belongs to no one record, at `#/-/<id>/<argument>`. */
export interface Page {
  id: string;
  label: string;
  icon: Icon;
  /** The heading that it stands under in the sidebar. Those with none come first. */
  section: string;
  View: ComponentType<{ argument?: string }>;
}

/** An entry of the command palette. */
export interface Action {
  label: string;
  run: () => void;
  /** Also offers it in the menu over the list of this kind, or of every kind with `*`. */
  forKind?: string;
}

export interface Feature {
  kinds?: Readonly<Record<string, KindViews>>;
  pages?: readonly Page[];
  actions?: readonly Action[];
}
