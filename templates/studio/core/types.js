/** The data that the server sends; see studio/state.py, pictures.py and review.py. */

/**
 * @typedef {"express" | "local" | "bus"} Mode
 * @typedef {[x: number, y: number]} Point
 * @typedef {Record<string, string>} Translated
 */

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} name
 * @property {string} station
 * @property {string} region
 * @property {Translated} text
 * @property {Translated} about
 * @property {string} picture empty without one
 * @property {string} credit
 * @property {string} layout
 */

/**
 * @typedef {{id: string, title: Translated, description: Translated, mark: string, cards: Card[]}} Deck
 * @typedef {{do: string, colour: string | null, count: number | string, up_to: boolean}} Effect
 * @typedef {{key: string, name: Translated, text: Translated, copies: number, roll: string, effects: Effect[]}} Action
 * @typedef {{id: string, name: string, region: string}} Station
 * @typedef {{id: string, name: string, mode: Mode, stops: string[]}} Route
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} folder
 * @property {string} version
 * @property {string | null} undo the label of the step
 * @property {string | null} redo
 * @property {any} settings those of edition.toml
 * @property {Translated} titles
 * @property {Record<string, number[]>} papers the board that fills each
 * @property {Record<string, Record<Mode, string>>} modes their printed names, by language
 * @property {any} theme as theme.toml has it
 * @property {boolean} isFrozen
 * @property {Deck[]} decks the base deck first
 * @property {Action[]} actions
 * @property {Station[]} stations
 * @property {Route[]} routes
 */

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {"error" | "warning" | "info"} severity
 * @property {string} message
 * @property {string} hint
 * @property {string} detail
 * @property {string | null} file
 * @property {number | null} line
 * @property {string} [screen]
 * @property {string} [deck]
 * @property {string} [card]
 * @property {string} [station]
 * @property {string} [route]
 * @property {boolean} [blocks] printing, though it is no error
 * @property {string} [guess] the station that a card may mean
 */

/**
 * @typedef {{mode: Mode, a: string, b: string, curve: Point[]}} Link
 * @typedef {object} Geometry
 * @property {string} version
 * @property {boolean} isSketch
 * @property {number} width
 * @property {number} height
 * @property {number} scale
 * @property {string} ground
 * @property {string} network
 * @property {Record<string, {at: Point, label: number[] | null}>} stations
 * @property {Link[]} links
 */

/**
 * @typedef {{name: string, station: string, position: Point | null}} Match
 * @typedef {{kept: string[], dropped: string[], guessed: string[]}} Notes
 * @typedef {{upload: string, role: string, name: string}} Upload
 */

export {};
