/** The bytes could not be had, and the message says why. */
export class Unreadable extends Error {}
