import { isShortOfRoom, LEAST_ROOM } from "../store/embedded/room.ts";
import type { Services } from "./services.ts";

const EVERY_MS = 2000;

/** Logs when the embedded store's disk runs short, and when it has room again. Gives the way to stop. */
export function watchRoom({ db, log }: Services): () => void {
  const { store } = db.driver;
  if (!("directory" in store)) return () => {};
  const { directory } = store;
  let wasShort = false;
  function look(): void {
    const isShort = isShortOfRoom(directory);
    if (isShort === wasShort) return;
    wasShort = isShort;
    if (isShort) log.error(`the store's disk has under ${LEAST_ROOM / 2 ** 20} MiB free, so changes are refused`);
    else log.warn("the store's disk has room again");
  }
  look();
  const timer = setInterval(look, EVERY_MS).unref();
  return () => clearInterval(timer);
}
