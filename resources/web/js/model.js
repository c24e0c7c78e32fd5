// The types of what the host sends. whatgui/presenter/page.py and whatgui/web/messages.py define
// them, and leave out every field that has its default. No browser loads this file.

/**
 * @typedef {{text: string}} Secret
 * @typedef {{part: string}} Part
 * @typedef {Record<string, string[]>} Values
 *
 * @typedef {{text: string | Secret, style?: string}} Text
 * @typedef {{name: string, label?: string}} Picture
 * @typedef {{parts: Part[], layout?: string}} Group
 * @typedef {{name: string, look: number, score?: number, note?: string, status?: string,
 *   status_text?: string, you?: boolean, large?: boolean}} Player
 * @typedef {{label: string, command?: string, style?: string, icon?: string, needs?: string[],
 *   incomplete?: string, sets?: string, opens?: string, prints?: boolean, pressed?: boolean,
 *   disabled?: boolean}} Button
 * @typedef {{value: string, face: Part, disabled?: boolean}} Option
 * @typedef {{name: string, label: string, options: Option[], count?: number, layout?: string,
 *   initial?: string, secret?: boolean}} Choice
 * @typedef {{name: string, label: string, limit: number, placeholder?: string,
 *   initial?: string | Secret, long?: boolean, secret?: boolean}} Field
 * @typedef {{name: string, cases: Record<string, Part[]>, otherwise?: Part[]}} When
 * @typedef {{label: string}} Peek
 * @typedef {{text: string, category: number | null, heading?: string,
 *   blank?: [string, string]}} QuestionCard
 * @typedef {{text: string, large?: boolean, copies?: number, stamp?: string,
 *   secret?: Secret}} Slip
 * @typedef {{number: number, category: number | null, text?: Secret, keep?: string}} SheetLine
 * @typedef {{lines: SheetLine[], field?: Field}} Sheet
 * @typedef {{look: number, label: string, die?: Secret, spoken?: Secret, shake?: string,
 *   small?: boolean, die_id?: string, arrival_id?: string, prompt?: string}} Cup
 * @typedef {{owner: Player, die_id?: string, known?: string, secret?: Secret,
 *   prompt?: string}} KnownDie
 * @typedef {{number: number, owner: Player, wins?: boolean}} Die
 * @typedef {{picture: string, title: string, text: string, alarming?: boolean,
 *   small?: boolean}} PlayingCard
 * @typedef {{kind: string, label: string}} Piece
 * @typedef {{title: string, lines: {text: string, secret?: Secret}[]}} Notepad
 * @typedef {{headings: string[], rows: [Player, string[]][]}} ScoreTable
 * @typedef {{steps: [number, string, Player][]}} Podium
 *
 * @typedef {{id: string, title: string, icon: string, parts: Part[]}} Dialog
 * @typedef {{left: number, total: number, running: boolean}} Timer
 * @typedef {{line: string, hint?: string, parts?: Part[], actions?: Part[], players?: Player[],
 *   yours?: boolean, status?: string, surface?: string, alarm?: number, dialogs?: Dialog[],
 *   extras?: Part[], on_timeout?: string, unsent_hint?: string,
 *   prelude?: [Page, number], step?: string,
 *   notices?: Part[], timer?: Timer, seated?: boolean, nudged?: boolean}} Page
 *
 * @typedef {{type: "show", page: Page}} Show
 * @typedef {{type: "shell", language: string, words: Record<string, string>,
 *   dialogs: Dialog[]}} Shell
 * @typedef {{type: "bookmark", table: string, hosts: string[], memo: string}} Bookmark
 * @typedef {{type: "answer", refusal?: string}} Answer
 * @typedef {{type: "reaction", name: string, look: number, feeling: string}} Reaction
 * @typedef {{type: "bye", text: string, retry: boolean, new_token?: boolean}} Bye
 * @typedef {Show | Shell | Bookmark | Answer | Reaction | Bye | {type: "ping"}} Down
 *
 * @typedef {{type: "press", step: string, command: string, values: Values}} Press
 */
export {};
