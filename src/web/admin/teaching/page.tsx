import type { ReactNode } from "react";
import { listSentQuestions, listTeachings } from "../../../contracts/endpoints/teaching.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { Loaded } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { SentQuestions } from "./sent.tsx";
import { Teachings } from "./teachings.tsx";

export const TeachingPage = (): ReactNode => (
  <Page
    title="Teaching"
    subtitle="Your firm's own ways of asking. Each is answered from what the asker may see, and a change holds at once."
  >
    <Loaded from={useEndpoint(listSentQuestions)}>{(missed) => <SentQuestions {...missed} />}</Loaded>
    <Loaded from={useEndpoint(listTeachings)}>
      {({ teachings }) => (
        <>
          <Teachings kind="question" teachings={teachings} />
          <Teachings kind="word" teachings={teachings} />
        </>
      )}
    </Loaded>
  </Page>
);
