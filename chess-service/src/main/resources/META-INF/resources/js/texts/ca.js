/** @import { en } from "./en.js" */

const SIDES = { white: "Les blanques", black: "Les negres" };
const MASCULINE = { white: "blanc", black: "negre" };
const FEMININE = { white: "blanca", black: "negra" };
const ROLES = { king: "rei", queen: "dama", rook: "torre", bishop: "alfil", knight: "cavall", pawn: "peó" };
const ARTICLES = { king: "el ", queen: "la ", rook: "la ", bishop: "l’", knight: "el ", pawn: "el " };

/** @type {(items: string[]) => string} */
const anyOf = (items) => new Intl.ListFormat("ca", { type: "disjunction" }).format(items);

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count.toLocaleString("ca")} ${count === 1 ? one : many}`;

/** @type {typeof en} */
export const ca = {
  title: "Plaça escacs",
  service: "Escacs",
  tagline: "Escacs, clavades, sortides i mats forçats",
  language: "Llengua",
  tools: "Eines",
  play: "Juga",
  setUp: "Col·loca",
  games: "Partides",

  board: "Tauler",
  boardHelp: "Les fletxes van de casella en casella. Retorn agafa una peça i la deixa; Esc ho cancel·la.",
  palette: "Peces per afegir",
  eraser: "Treu peces",
  undo: "Desfés",
  flip: "Gira",
  diagram: "Diagrama (SVG)",
  promoteTo: "Corona en",
  cancel: "Cancel·la",
  sanLetters: "RDTAC",
  marks: { target: "jugada possible", checked: "en escac", pinned: "peça clavada" },
  piece: (color, role) => `${ROLES[role]} ${(ARTICLES[role] === "la " ? FEMININE : MASCULINE)[color]}`,

  status: {
    normal: (turn) => `Juguen ${SIDES[turn].toLowerCase()}`,
    check: (turn) => `${SIDES[turn]} estan en escac`,
    checkmate: (turn) => `Escac i mat: guanyen les ${turn === "white" ? "negres" : "blanques"}`,
    stalemate: (turn) => `Rei ofegat: ${SIDES[turn].toLowerCase()} no tenen cap jugada`,
  },
  // The names of these files start with a vowel sound: a, e, efa, hac.
  pieceOn: (role, square) => `${ARTICLES[role]}${ROLES[role]} ${/^[aefh]/.test(square) ? "d’" : "de "}${square}`,
  checks: (checkers, king) =>
    `${checkers.join(" i ")} ${checkers.length > 1 ? "fan" : "fa"} escac al rei ${MASCULINE[king]}.`,
  pins: (pinner, pinned) => `${pinner} clava ${pinned}.`,
  escapes: {
    capture: (moves) => `Captura amb ${anyOf(moves)}.`,
    block: (moves) => `Cobreix amb ${anyOf(moves)}.`,
    flee: (moves) => `Fuig amb ${anyOf(moves)}.`,
  },
  draws: {
    "insufficient-material": "Taules: cap bàndol no té prou peces per fer mat.",
    "fifty-moves": "Es poden reclamar taules: cinquanta jugades sense captures ni moviments de peó.",
    "seventy-five-moves": "Taules: setanta-cinc jugades sense captures ni moviments de peó.",
    threefold: "Es poden reclamar taules: la posició ha aparegut tres vegades.",
    fivefold: "Taules: la posició ha aparegut cinc vegades.",
  },
  lastMove: (move) => `Última jugada: ${move}.`,
  quiet: "El rei no està en escac i no té cap peça clavada.",
  unplayable: "Aquesta posició no es pot jugar",
  retry: "Torna-ho a provar",

  played: "Jugades fetes",
  legalMoves: "Jugades legals",
  examples: "Exemples",
  waysOut: "Tres sortides",
  doubleCheck: "Escac doble",
  smothered: "Mat de la coça",
  underpromotion: "Coronació menor",
  newGame: "Partida nova",

  findMate: "Troba el mat",
  maxMoves: "Màxim de jugades",
  searching: "S’està cercant",
  previousMove: "Jugada anterior",
  nextMove: "Jugada següent",
  mateFound: (side, moves, keys) => `${SIDES[side]} fan mat en ${moves} amb ${anyOf(keys)}.`,
  noMate: (side, moves) => `${SIDES[side]} no tenen cap mat forçat en ${counted(moves, "jugada", "jugades o menys")}.`,
  outOfTime: (ruledOut) =>
    `S’ha acabat el temps.${ruledOut ? ` No hi ha mat en ${counted(ruledOut, "jugada", "jugades o menys")}.` : ""}`,

  setUpHelp:
    "Arrossega peces de sota el tauler, o tria’n una i toca caselles. Per treure’n una, arrossega-la fora o prem Supr.",
  sideToMove: "Torn",
  white: "Blanques",
  black: "Negres",
  clear: "Buida",
  startPosition: "Posició inicial",
  castling: "Drets d’enroc",
  whiteShort: "Blanques O-O",
  whiteLong: "Blanques O-O-O",
  blackShort: "Negres O-O",
  blackLong: "Negres O-O-O",
  pasteLabel: "FEN o diccionari",
  pasteHelp:
    'Un diccionari té lletres catalanes, RDTACP: {"R":["e1"], "r":["h8"]}. Per a KQRBNP, afegeix "letters":"en".',
  load: "Carrega",
  notADictionary: 'Això no és un diccionari. Dona a cada lletra una llista de caselles: {"R":["e1"], "r":["h8"]}.',
  unknownLetters: '"letters" ha de ser "ca" o "en".',
  unknownPiece: (letter, known, catalan) =>
    `"${letter}" no és cap de les lletres ${known}.${catalan ? ' Per a les angleses, afegeix "letters":"en".' : ""}`,
  notASquare: (value) => `${value} no és cap casella. Les caselles van d’a1 a h8.`,
  squareTaken: (square) => `Hi ha dues peces a ${square}.`,

  dropPgn: "Deixa anar aquí un fitxer PGN, o tria’n un",
  dropHelp: "Cada mat que algú ha deixat escapar es converteix en un problema.",
  pgnLetters: "Lletres de les peces",
  matesUpTo: "Mats fins a",
  trySample: "Prova una mostra",
  uploading: "S’està pujant…",
  reading: "S’estan llegint les partides",
  stop: "Atura",
  stopped: "S’ha aturat.",
  missedMates: "Mats no vistos",
  brokenGames: "Partides amb un error",
  downloadPgn: "Baixa’ls en PGN",
  showMore: "Mostra’n més",
  solve: "Resol",
  gameCount: (games) => counted(games, "partida", "partides"),
  gamesRead: (games, mates) =>
    `${counted(games, "partida llegida", "partides llegides")}, ${counted(mates, "mat no vist", "mats no vistos")}.`,
  brokenCount: (games) => `${counted(games, "partida no s’ha", "partides no s’han")} pogut llegir fins al final.`,
  outOfBudget: (positions) => `S’ha acabat el temps en ${counted(positions, "posició", "posicions")}.`,
  missedMate: (moves, played) => `Tenia mat en ${moves} i va jugar ${played}`,
  atLine: (line, token) => `Línia ${line}, «${token}»: `,

  puzzleHelp: "Fes la teva jugada al tauler.",
  showSolution: "Mostra la solució",
  solved: "Escac i mat. Resolt!",
  puzzleTask: (side, moves) => `${SIDES[side]} fan mat en ${moves}`,
  wrongMove: (move, moves) => `${move} no fa mat en ${moves}. Prova una altra jugada.`,
  rightMove: (reply, moves) => `Molt bé! La resposta és ${reply}. Ara, mat en ${moves}.`,
};

/** @type {import("../../common/notice.js").ProblemTexts} */
export const problemsInCatalan = {
  "invalid-fen": "Aquest FEN no es pot llegir.",
  "missing-king": "Falta un rei: cada bàndol n’ha de tenir un.",
  "extra-king": "Sobra un rei: cada bàndol només en pot tenir un.",
  "pawn-on-back-rank": "No hi pot haver cap peó a la primera fila ni a l’última.",
  "opposite-check": "El bàndol que no juga està en escac. Canvia el torn o mou alguna peça.",
  "invalid-move": "Hi ha una jugada que no s’entén.",
  "illegal-move": "Hi ha una jugada il·legal.",
  "ambiguous-move": "Hi ha una jugada que pot fer més d’una peça.",
  "wrong-language": "Aquesta jugada és en una altra llengua. Tria-la a «Lletres de les peces».",
  "empty-file": "El fitxer és buit.",
  "not-text": "El fitxer no és de text. Si està comprimit, descomprimeix-lo abans.",
  "unknown-variant": "Aquesta variant dels escacs no s’admet.",
  "unclosed-comment": "Hi ha un comentari que no es tanca.",
  "unclosed-variation": "Hi ha una variant que no es tanca.",
  "too-many-tags": "La partida té massa etiquetes.",
  "too-long": "La partida és massa llarga.",
  "castling-dropped": "S’ha descartat un dret d’enroc, perquè el rei o la torre no són a la seva fila.",
  "en-passant-dropped": "S’ha descartat la captura al pas, perquè cap peó no acaba de passar per aquella casella.",
  "impossible-en-passant": "Cap partida no pot arribar a aquesta captura al pas.",
  "impossible-castling": "Cap partida no pot arribar a aquests drets d’enroc.",
  "impossible-check": "Cap jugada no pot haver fet aquest escac.",
  "too-many-pieces": "Hi ha més peces de les que pot tenir una partida.",
};
