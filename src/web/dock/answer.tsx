import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { INTRODUCTION } from "../../answers/catalog/orientation.ts";
import type { Reply } from "../../contracts/dock.ts";
import { useHost } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { AnswerFeedback, ProposalCard } from "../writes/slots.tsx";
import { piecesOf } from "./pieces.ts";
import { Prose } from "./prose.tsx";
import { ReadCard } from "./read-card.tsx";
import { SendToAdmins } from "./send-to-admins.tsx";
import type { Move } from "./use-conversation.ts";

interface AnswerProps {
  reply: Reply;
  isLatest: boolean;
  send(move: Move): void;
}

/** Under a host's name for it, the Dock does not call itself Atlas. */
const unsigned = (reply: Reply): Reply => ({
  ...reply,
  next_message_md: reply.next_message_md.replace(INTRODUCTION, ""),
});

export function Answer({ reply, isLatest, send }: AnswerProps): ReactNode {
  const { choices, offers, navigation, proposal, model_text, turn_id } = reply;
  const buttons = choices ?? offers;
  const { page, name, hrefOf } = useHost();
  const [wasMarked, setMarked] = useState(false);
  const schema = useSchema();
  // Its words would say that the page is opening.
  if (navigation && !hrefOf(navigation.path))
    return <Notice>This app has no page for that. Ask it as a question, and I will answer here.</Notice>;
  return (
    <div className="answer">
      {piecesOf(schema, name ? unsigned(reply) : reply).map((piece, index) => (
        <div key={index}>{"read" in piece ? <ReadCard {...piece} send={send} /> : <Prose {...piece} />}</div>
      ))}
      {model_text && (
        <figure className="model-text">
          <figcaption>In the model's words</figcaption>
          {model_text}
        </figure>
      )}
      {buttons && (
        <div className="choices">
          {buttons.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              disabled={!isLatest && !offers}
              onClick={() => send({ shown: label, request: { choice_id: id } })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {proposal && <ProposalCard proposal={proposal} />}
      <div className="answer-foot">
        {navigation && navigation.path !== page && (
          <Link className="button quiet small" to={navigation.path}>
            Go there <ArrowRight aria-hidden />
          </Link>
        )}
        {(reply.kind === "refuse" || wasMarked) && <SendToAdmins turnId={turn_id} />}
        <AnswerFeedback turnId={turn_id} onMarked={() => setMarked(true)} />
      </div>
    </div>
  );
}
