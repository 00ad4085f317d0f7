import { Component, type ReactNode } from "react";
import type { Schema } from "../schema/schema.ts";
import { useHost } from "./host.ts";
import { useSchema } from "./schema.ts";

interface Props {
  fallback: ReactNode;
  children: ReactNode;
}

/**
 * An admin may change the firm's fields between a read and its showing, and it then cannot be shown. This asks again
 * what the firm keeps, and has another try when that turns out to have changed.
 */
export const FollowsSchema = (props: Props): ReactNode => (
  <Boundary {...props} schema={useSchema()} onFail={useHost().refreshMe} />
);

class Boundary extends Component<Props & { schema: Schema; onFail(): void }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(error: Error): void {
    console.error(error);
    this.props.onFail();
  }

  override componentDidUpdate(before: { schema: Schema }): void {
    if (this.state.failed && before.schema !== this.props.schema) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
