import { Button } from '@mui/material';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../shared/base/failure';
import { EmptyState } from './EmptyState';

interface Props {
  /** Such as "The preview". */
  name: string;
  /** The panel tries again by itself when this changes. */
  subject?: unknown;
  children: ReactNode;
}

interface State {
  crash?: string;
  subject?: unknown;
}

/** Keeps a crash inside its panel. The records live outside React, so no edit goes with it. */
export class PanelBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { crash: messageOf(error) };
  }

  static getDerivedStateFromProps({ subject }: Props, state: State): State | null {
    return subject === state.subject ? null : { subject, crash: undefined };
  }

  override render(): ReactNode {
    if (this.state.crash === undefined) return this.props.children;
    return (
      <EmptyState
        title={`${this.props.name} stopped working`}
        advice={`Your edits are safe, and the rest of the editor still works. The cause: ${this.state.crash}`}
      >
        <Button variant="outlined" onClick={() => this.setState({ crash: undefined })}>
          Try again
        </Button>
      </EmptyState>
    );
  }
}
