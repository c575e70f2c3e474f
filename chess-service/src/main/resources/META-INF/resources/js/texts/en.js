/** @import { Color, Escape, Position, Role } from "../service.js" */

const SIDES = { white: "White", black: "Black" };

/** @type {(items: string[]) => string} */
const anyOf = (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  title: "Plaça chess",
  service: "Chess",
  tagline: "Checks, pins, ways out and forced mates",
  language: "Language",
  tools: "Tools",
  play: "Play",
  setUp: "Set up",
  games: "Games",

  board: "Board",
  boardHelp: "The arrow keys go from square to square. Enter picks a piece up and puts it down; Escape lets it go.",
  palette: "Pieces to add",
  eraser: "Remove pieces",
  undo: "Undo",
  flip: "Flip",
  diagram: "Diagram (SVG)",
  promoteTo: "Promote to",
  cancel: "Cancel",
  sanLetters: "KQRBN",
  marks: { target: "possible move", checked: "in check", pinned: "pinned" },
  /** @type {(color: Color, role: Role) => string} */
  piece: (color, role) => `${color} ${role}`,

  /** @type {Record<Position["status"], (turn: Color) => string>} */
  status: {
    normal: (turn) => `${SIDES[turn]} to move`,
    check: (turn) => `${SIDES[turn]} is in check`,
    checkmate: (turn) => `Checkmate: ${turn === "white" ? "Black" : "White"} wins`,
    stalemate: (turn) => `Stalemate: ${SIDES[turn]} has no move`,
  },
  /** @type {(role: Role, square: string) => string} */
  pieceOn: (role, square) => `the ${role} on ${square}`,
  /** @type {(checkers: string[], king: Color) => string} */
  checks: (checkers, king) => `${checkers.join(" and ")} ${checkers.length > 1 ? "check" : "checks"} the ${king} king.`,
  /** @type {(pinner: string, pinned: string) => string} */
  pins: (pinner, pinned) => `${pinner} pins ${pinned}.`,
  /** @type {Record<Escape, (moves: string[]) => string>} */
  escapes: {
    capture: (moves) => `Capture with ${anyOf(moves)}.`,
    block: (moves) => `Block with ${anyOf(moves)}.`,
    flee: (moves) => `Flee with ${anyOf(moves)}.`,
  },
  /** @type {Record<string, string | undefined>} */
  draws: {
    "insufficient-material": "Draw: neither side has enough pieces to mate.",
    "fifty-moves": "A draw can be claimed: fifty moves without a capture or a pawn move.",
    "seventy-five-moves": "Draw: seventy-five moves without a capture or a pawn move.",
    threefold: "A draw can be claimed: the position has appeared three times.",
    fivefold: "Draw: the position has appeared five times.",
  },
  /** @type {(move: string) => string} */
  lastMove: (move) => `Last move: ${move}.`,
  quiet: "The king is not in check, and none of its pieces is pinned.",
  unplayable: "This position cannot be played",
  retry: "Try again",

  played: "Played",
  legalMoves: "Legal moves",
  examples: "Examples",
  waysOut: "Three ways out",
  doubleCheck: "Double check",
  smothered: "Smothered mate",
  underpromotion: "Underpromotion",
  newGame: "New game",

  findMate: "Find the mate",
  maxMoves: "Moves, at most",
  searching: "Searching",
  previousMove: "Previous move",
  nextMove: "Next move",
  /** @type {(side: Color, moves: number, keys: string[]) => string} */
  mateFound: (side, moves, keys) => `${SIDES[side]} mates in ${moves} with ${anyOf(keys)}.`,
  /** @type {(side: Color, moves: number) => string} */
  noMate: (side, moves) => `${SIDES[side]} has no forced mate within ${counted(moves, "move")}.`,
  /** @type {(ruledOut: number) => string} */
  outOfTime: (ruledOut) =>
    `The search ran out of time.${ruledOut ? ` There is no mate within ${counted(ruledOut, "move")}.` : ""}`,

  setUpHelp:
    "Drag pieces from under the board, or pick one and tap squares. To remove one, drag it off or press Delete.",
  sideToMove: "Side to move",
  ...SIDES,
  clear: "Clear",
  startPosition: "Start position",
  castling: "Castling rights",
  whiteShort: "White O-O",
  whiteLong: "White O-O-O",
  blackShort: "Black O-O",
  blackLong: "Black O-O-O",
  pasteLabel: "FEN or dictionary",
  pasteHelp: 'A dictionary has Catalan letters, RDTACP: {"R":["e1"], "r":["h8"]}. For KQRBNP, add "letters":"en".',
  load: "Load",
  notADictionary: 'This is not a dictionary. Give each letter a list of squares: {"R":["e1"], "r":["h8"]}.',
  unknownLetters: '"letters" must be "ca" or "en".',
  /** @type {(letter: string, known: string, catalan: boolean) => string} */
  unknownPiece: (letter, known, catalan) =>
    `"${letter}" is not one of the letters ${known}.${catalan ? ' For English letters, add "letters":"en".' : ""}`,
  /** @type {(value: string) => string} */
  notASquare: (value) => `${value} is not a square. Squares go from a1 to h8.`,
  /** @type {(square: string) => string} */
  squareTaken: (square) => `There are two pieces on ${square}.`,

  dropPgn: "Drop a PGN file here, or choose one",
  dropHelp: "Every mate that a player missed becomes a puzzle.",
  pgnLetters: "Piece letters",
  matesUpTo: "Mates in up to",
  trySample: "Try a sample",
  uploading: "Uploading…",
  reading: "Reading the games",
  stop: "Stop",
  stopped: "Stopped.",
  missedMates: "Missed mates",
  brokenGames: "Games with an error",
  downloadPgn: "Download as PGN",
  showMore: "Show more",
  solve: "Solve",
  /** @type {(games: number) => string} */
  gameCount: (games) => counted(games, "game"),
  /** @type {(games: number, mates: number) => string} */
  gamesRead: (games, mates) => `${counted(games, "game")} read, ${counted(mates, "missed mate")}.`,
  /** @type {(games: number) => string} */
  brokenCount: (games) => `${counted(games, "game")} could not be read to the end.`,
  /** @type {(positions: number) => string} */
  outOfBudget: (positions) => `Time ran out in ${counted(positions, "position")}.`,
  /** @type {(moves: number, played: string) => string} */
  missedMate: (moves, played) => `Had mate in ${moves}, played ${played}`,
  /** @type {(line: number, token: string) => string} */
  atLine: (line, token) => `Line ${line}, “${token}”: `,

  puzzleHelp: "Play your move on the board.",
  showSolution: "Show the solution",
  solved: "Checkmate. Solved!",
  /** @type {(side: Color, moves: number) => string} */
  puzzleTask: (side, moves) => `${SIDES[side]} mates in ${moves}`,
  /** @type {(move: string, moves: number) => string} */
  wrongMove: (move, moves) => `${move} does not mate in ${moves}. Try another move.`,
  /** @type {(reply: string, moves: number) => string} */
  rightMove: (reply, moves) => `Right! The reply is ${reply}. Now mate in ${moves}.`,
};

/** @type {import("../../common/notice.js").ProblemTexts} */
export const problemsInEnglish = {
  "empty-file": "The file is empty.",
  "wrong-language": "This move is written in another language. Choose it under “Piece letters”.",
};
