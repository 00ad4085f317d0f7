import { html } from "hono/html";
import { NOTIFICATIONS_PATH } from "../../contracts/endpoints/notifications.ts";
import type { Bulletin, Group } from "../../practice/notifications/evening.ts";
import type { Mail } from "../mail.ts";

const FOOTER = "You asked Atlas for this email. It holds only what you may see.";
const STOP = "Change or stop it";

/** One narrow column, for a phone. A mail reader keeps no style but an inline one, and nothing is fetched. */
export async function layOut(bulletin: Bulletin, firm: string, origin: string): Promise<Omit<Mail, "to">> {
  return {
    subject: bulletin.subject,
    text: asText(bulletin, firm, origin),
    html: String(await asHtml(bulletin, firm, origin)),
  };
}

function asText({ parts }: Bulletin, firm: string, origin: string): string {
  const group = ({ title, entries }: Group): string =>
    [
      title,
      ...entries.map(
        ({ title, mark, details }) => `- ${mark ? `${mark}: ` : ""}${title}${details ? `\n  ${details}` : ""}`,
      ),
    ].join("\n");
  return [
    firm,
    ...parts.flatMap(({ title, none, groups }) => [
      title.toUpperCase(),
      ...(groups.length ? groups.map(group) : [none]),
    ]),
    `${FOOTER}\n${STOP}: ${origin}${NOTIFICATIONS_PATH}`,
  ].join("\n\n");
}

const MUTED = "color:#5b6460;font-size:14px";
const LINK = "color:#1d5a54";

function asHtml({ subject, parts }: Bulletin, firm: string, origin: string) {
  const entry = ({ title, path, mark, details }: Group["entries"][number]) => html`
    <p style="margin:0;padding:8px 0;border-top:1px solid #e3e5e1">
      ${mark && html`<strong style="color:#a3321f">${mark}:</strong>`}
      <a href="${origin + path}" style="${LINK};text-decoration:none">${title}</a>
      ${details && html`<br><span style="${MUTED}">${details}</span>`}
    </p>`;
  const group = ({ title, entries }: Group) =>
    html`<h2 style="margin:16px 0 6px;font-size:15px">${title}</h2>${entries.map(entry)}`;
  const part = ({ title, none, groups }: Bulletin["parts"][number]) => html`
    <h1 style="margin:24px 0 8px;font:600 20px/1.25 Georgia,serif">${title}</h1>
    ${groups.length ? groups.map(group) : html`<p style="margin:0">${none}</p>`}`;
  return html`<!doctype html>
    <html lang="en">
      <head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${subject}</title></head>
      <body style="margin:0">
        <div style="max-width:600px;margin:0 auto;padding:16px;font:15px/1.4 system-ui,Arial,sans-serif;overflow-wrap:anywhere">
          <p style="margin:0;${MUTED}">${firm}</p>
          ${parts.map(part)}
          <p style="margin:28px 0 0;${MUTED}">
            ${FOOTER} <a href="${origin + NOTIFICATIONS_PATH}" style="${LINK}">${STOP}</a>.
          </p>
        </div>
      </body>
    </html>`;
}
