import addressparser from "nodemailer/lib/addressparser";
import { z } from "zod";
import { isLoopback } from "../access/auth/loopback.ts";
import { allPrintable } from "../contracts/printable.ts";

const SmtpUrl = z
  .string()
  .refine(
    (text) => /^smtps?:\/\/[^/?#\s]+\/?$/i.test(text) && URL.canParse(text) && !/%(?![\da-f]{2})/i.test(text),
    "must be a URL such as smtps://user:password@mail.example.com, with any / ? # or % in the password encoded",
  )
  .transform((text) => new URL(text));

const Sender = z.string().refine((text) => {
  const [first, ...others] = addressparser(text);
  return /^[^@\s]+@[^@\s]+$/.test(first?.address ?? "") && !others.length;
}, "must be one address, such as Atlas <atlas@example.com>");

export const MailSettings = z
  .object({
    ATLAS_SMTP_URL: SmtpUrl.optional(),
    ATLAS_SMTP_ALLOW_PLAINTEXT: z.stringbool({ error: "must be true or false" }).optional(),
    ATLAS_MAIL_FROM: Sender.optional(),
  })
  .refine((given) => !given.ATLAS_SMTP_URL || given.ATLAS_MAIL_FROM, {
    path: ["ATLAS_MAIL_FROM"],
    error: "must be set beside ATLAS_SMTP_URL",
  });
export type MailSettings = z.output<typeof MailSettings>;

export interface Mail {
  /** One address. It is never read as a list. */
  to: string;
  subject: string;
  text: string;
  html?: string;
}

export interface Mailer {
  /** Resolves once the SMTP server has taken the message, and rejects otherwise. */
  send(mail: Mail): Promise<void>;
}

const PATIENCE_MS = 20_000;

/** None until SMTP is set. Each message has a connection of its own, so there is nothing to close. */
export function mailerFrom(settings: MailSettings): Mailer | undefined {
  const { ATLAS_SMTP_URL: url, ATLAS_MAIL_FROM: from, ATLAS_SMTP_ALLOW_PLAINTEXT: allowsPlaintext } = settings;
  if (!url) return undefined;
  const secure = url.protocol === "smtps:";
  const options = {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    // A message may name a firm's matters or sign someone in, so it does not cross a network in the clear.
    requireTLS: !allowsPlaintext && !isLoopback(url.hostname),
    auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  };
  return {
    async send(mail) {
      const { to, subject, text, html } = allPrintable(mail);
      const headers = { "Auto-Submitted": "auto-generated" };
      // Loaded here, so that a start does not wait for it.
      const { createTransport } = await import("nodemailer");
      await createTransport(options).sendMail({ from, to: { name: "", address: to }, subject, text, html, headers });
    },
  };
}

/** What became of a message whose sending failed. After a silence it may have gone, and so must not be sent again. */
export function fateOf(error: unknown): "refused" | "deferred" | "unknown" {
  const { responseCode, code, syscall, message } = error as NodeJS.ErrnoException & { responseCode?: number };
  if (responseCode) return responseCode >= 500 ? "refused" : "deferred";
  const neverBegan =
    code === "EDNS" || syscall === "connect" || /^(Connection timeout|Greeting never received)/.test(message);
  return neverBegan ? "deferred" : "unknown";
}
