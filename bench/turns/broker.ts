import { GUARDED_LAW } from "../../src/assemble.ts";
import { brainFromSettings } from "../../src/brain/from-settings.ts";
import { type Broker, createBroker } from "../../src/broker/broker.ts";
import type { Brain } from "../../src/contracts/turn.ts";
import type { Database } from "../../src/store/database.ts";
import { NOW } from "./firm.ts";

type Locally = NonNullable<Brain["locally"]>;

/** A broker in this process, for what cannot be seen over HTTP. `watch` stands between it and its brain. */
export function watchedBroker(db: Database, watch: (locally: Locally) => Locally): Broker {
  const brain = brainFromSettings({});
  brain.locally &&= watch(brain.locally);
  return createBroker({ db, brain, practice: GUARDED_LAW, now: () => new Date(NOW) });
}
