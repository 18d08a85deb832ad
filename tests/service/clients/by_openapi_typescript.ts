import createClient from "openapi-fetch";
import type { components, paths } from "./generated";

// @ts-expect-error: an option has a type.
export const wrong: components["schemas"]["NewTable"]["rules"] = { round_to: "five" };

export async function play(url: string, token: string, club: string) {
  const api = createClient<paths>({ baseUrl: url, headers: { Authorization: `Bearer ${token}` } });
  const opened = await api.POST("/api/v1/clubs/{club}/tables", {
    params: { path: { club } },
    body: { game: "french_tarot", players: ["Ann", "Ben", "Cy", "Dee"], rules: { base_points: 20 } },
  });
  const { id: table, rules } = opened.data!;
  await api.POST("/api/v1/tables/{table}/actions", {
    params: { path: { table } },
    body: { type: "result", declarer: "Ben", contract: "garde", points: 49, oudlers: 2, petit_au_bout: "attack" },
  });
  const hand = await api.GET("/api/v1/tables/{table}/hands/{number}", { params: { path: { table, number: 1 } } });
  const [first] = hand.data!.actions;
  if (first.vocabulary !== "french_tarot" || first.action.type !== "result") throw new Error("misread");
  const { oudlers, petit_au_bout } = first.action;
  return { scores: hand.data!.scores, base_points: rules.base_points, oudlers, petit_au_bout };
}
