import { translated } from "../../common/language.js";

const en = {
  areYouComing: "Are you coming?",
  whereDoIGo: "Where do I go?",
  nothingComing: "No rehearsal or performance is planned yet.",
  notPublished: "The team has not published a castell yet. It will appear here.",
  noPlace: "You have no place in this one",
  sending: "Sending…",
  answered: "The team has your answer.",
  notALink: "This link is not whole. Ask the technical team to send it again.",
  relations: {
    "in-front": "In front of you",
    behind: "Behind you",
    beside: "Beside you",
    below: "Below you",
    above: "Above you",
  },
  /** @type {(number: number) => string} */
  column: (number) => `column ${number}`,
  /** @type {(number: number) => string} */
  floor: (number) => `floor ${number}`,
};

/** @type {typeof en} */
const ca = {
  areYouComing: "Vindràs?",
  whereDoIGo: "On vaig?",
  nothingComing: "Encara no hi ha cap assaig ni cap actuació programats.",
  notPublished: "La tècnica encara no ha publicat cap castell. Apareixerà aquí.",
  noPlace: "En aquest no tens lloc",
  sending: "Enviant…",
  answered: "La tècnica ja té la teva resposta.",
  notALink: "Aquest enllaç no és sencer. Demana a la tècnica que te’l torni a enviar.",
  relations: {
    "in-front": "Davant teu",
    behind: "Darrere teu",
    beside: "Al costat",
    below: "A sota",
    above: "A sobre",
  },
  column: (number) => `rengla ${number}`,
  floor: (number) => `pis ${number}`,
};

export const memberTexts = translated({ en, ca });
