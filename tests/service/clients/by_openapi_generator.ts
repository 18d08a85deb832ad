import { Configuration, HandsApi, TablesApi } from "./generated";

const trumps = Array.from({ length: 18 }, (_, place) => `T${place + 2}`);

export async function play(url: string, token: string, club: string) {
  const configuration = new Configuration({ basePath: url, accessToken: token });
  const [tables, hands] = [new TablesApi(configuration), new HandsApi(configuration)];
  const { id: table, rules } = await tables.openTable({
    club,
    newTable: { game: "french_tarot", players: ["Ann", "Ben", "Cy", "Dee"], rules: { basePoints: 20 } },
  });
  await tables.recordActions({
    table,
    submission: { type: "result", declarer: "Ben", contract: "garde", points: 49, oudlers: 2, petitAuBout: "attack" },
  });
  await tables.recordActions({
    table,
    submission: {
      actions: [
        { type: "deal", hands: { Ann: trumps.join(" ") } },
        { type: "throw_in", reason: "misdeal" },
      ],
    },
  });
  const hand = await hands.readHand({ table, number: 1 });
  const [first] = hand.actions;
  if (first.vocabulary !== "french_tarot" || first.action.type !== "result") throw new Error("misread");
  const { oudlers, petitAuBout } = first.action;
  return { scores: hand.scores, base_points: rules.basePoints, oudlers, petit_au_bout: petitAuBout };
}
