// The types that every part of a painting takes.
/** @import { Camera } from "#viewer/camera.js" */
/** @import { Palette } from "#viewer/colours.js" */
/** @import { Layer, Pair, Scene } from "#viewer/scene.js" */

/**
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {Camera} camera
 * @property {Layer} layer
 * @property {number} time
 * @property {Pair | null} marked
 */

/**
 * A moment, with what it is painted with, and whether its tiles have room for icons and numbers.
 * @typedef {Moment & {context: CanvasRenderingContext2D, palette: Palette, isDetailed: boolean, isNumbered: boolean}} Frame
 */

export {};
