import { afterAll, beforeEach, expect, test } from "vitest";
import { MailSettings, mailerFrom } from "../../src/server/mail.ts";
import { readSettings } from "../../src/settings.ts";
import { startSmtp } from "../support/smtp.ts";

const smtp = await startSmtp();
const mailer = mailerFrom(readSettings(MailSettings, smtp.env));
afterAll(smtp.close);
beforeEach(() => void smtp.inbox.splice(0));

test("a message arrives whole, through a login that needed encoding", async () => {
  await mailer.send({ to: "asha@firm.example", subject: "कल की सूची", text: "₹1,000 due", html: "<p>₹1,000 due</p>" });
  expect(smtp.inbox).toMatchObject([
    {
      recipients: ["asha@firm.example"],
      from: { value: [{ name: "Atlas", address: "atlas@firm.example" }] },
      subject: "कल की सूची",
      text: "₹1,000 due",
      html: "<p>₹1,000 due</p>",
    },
  ]);
});

test("a line break in a subject adds no header", async () => {
  await mailer.send({ to: "asha@firm.example", subject: "List\r\nBcc: other@firm.example", text: "x" });
  expect(smtp.inbox.map(({ recipients, bcc }) => [recipients, bcc])).toEqual([[["asha@firm.example"], undefined]]);
});

test("a refusal is an error", async () => {
  smtp.refused.set("gone@firm.example", 550);
  await expect(mailer.send({ to: "gone@firm.example", subject: "x", text: "x" })).rejects.toThrow("550");
  expect(smtp.inbox).toEqual([]);
});

test("without SMTP there is no mailer", () => {
  expect(mailerFrom(readSettings(MailSettings, {}))).toBeUndefined();
});

test.each([
  ["ATLAS_SMTP_URL", "https://u:hunter2@mail.example"],
  ["ATLAS_SMTP_URL", "smtp://u:hunter2/x@mail.example"],
  ["ATLAS_SMTP_URL", "smtp://u:hunter2%@mail.example"],
  ["ATLAS_MAIL_FROM", "Atlas"],
  ["ATLAS_MAIL_FROM", "a@firm.example, b@firm.example"],
  ["ATLAS_MAIL_FROM", ""],
])("%s=%s is refused by its name, not its value", (name, value) => {
  const read = () => readSettings(MailSettings, { ...smtp.env, [name]: value });
  expect(read).toThrow(new RegExp(`^${name}\\b`));
  expect(read).not.toThrow("hunter2");
});
