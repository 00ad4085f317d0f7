import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

const LOGIN = { username: "atlas@firm.example", password: "p/ss word" };

/** A real SMTP server on a free loopback port. `env` points Atlas at it, and `inbox` fills before a send resolves. */
export async function startSmtp() {
  const inbox: (ParsedMail & { recipients: string[] })[] = [];
  /** Addresses that the server turns away, with the code that it answers. */
  const refused = new Map<string, number>();
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      if (username === LOGIN.username && password === LOGIN.password) done(null, { user: username });
      else done(new Error("Wrong password"));
    },
    onRcptTo({ address }, _session, done) {
      const responseCode = refused.get(address);
      done(responseCode ? Object.assign(new Error("Refused"), { responseCode }) : undefined);
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        inbox.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  const listener = server.listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  const login = [LOGIN.username, LOGIN.password].map(encodeURIComponent).join(":");
  return {
    env: { ATLAS_SMTP_URL: `smtp://${login}@127.0.0.1:${port}`, ATLAS_MAIL_FROM: "Atlas <atlas@firm.example>" },
    inbox,
    refused,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
