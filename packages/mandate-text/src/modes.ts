/** The passages in which the two mandates differ. */
export interface Mode {
  opening: string;
  preflight: string;
  brief: string;
  parking: string;
  gates: string;
}

export const UNATTENDED: Mode = {
  opening: 'The owner is about to leave, so do the preflight now.',
  preflight: `a. The run is attended. Set it: \`tldrx run attend host <run>\`.
b. The gate policy, which the status shows. For each stage that the owner delegated to you in words, and no other: \`tldrx run gates set <stage>:agent --note "<the owner's words, quoted>" --run <run>\`. With no such words a human gate stays human: say, before you start, where the run will stop.`,
  brief:
    "If brief.md in the run's folder under tldrx-work/ is empty, write the owner's own words there while they can still correct them.",
  parking: 'Leave such a question open, even when one option is recommended.',
  gates: `If the gate's policy is agent: save the output of \`tldrx gate template\` outside the repo, fill it in with at least one measured check, and run \`tldrx approve --gate <stage>@<digest> --as-agent --evidence <file> --run <run>\`. If the work needs another turn: \`tldrx reject --gate <stage>@<digest> --note "<what to change>" --run <run>\`, at most twice a stage; after that, or when the doubt is the owner's to settle, set the verdict to refuse.

Exit 4 from approve means that the gate fell to a person, and its label says why: questions, budget-event, boundary, undone, refusal or another. Park it, as you park every human gate. Never approve without --as-agent, and change no policy after the preflight.`,
};

export const ATTENDED: Mode = {
  opening: 'The owner is here, and decides.',
  preflight: `Check three things, and change none of them.
a. The run is attended: the status says "attended by host". If not, the owner types \`tldrx run attend host <run>\`.
b. The gate policy: state it, from the status. tldrx closes an auto gate by itself, so if the owner wants to see that stage, they type \`tldrx run gates set <stage>:human --note "<why>" --run <run>\`.`,
  brief:
    "If brief.md in the run's folder under tldrx-work/ is empty, ask the owner what the run should achieve, and write their own words there.",
  parking: "Put it to the owner with the options, your recommendation and the owner's line that tldrx printed.",
  gates: `The owner closes every gate, whatever its policy: you never approve or reject. Tell them what you checked, what you did not, and what you would decide. Then give them both lines, with the digest that tldrx printed: \`tldrx approve --gate <stage>@<digest> --run <run>\` and \`tldrx reject --gate <stage>@<digest> --note "<what to change>" --run <run>\`.`,
};
