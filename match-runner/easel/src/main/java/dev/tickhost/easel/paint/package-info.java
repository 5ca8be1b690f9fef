/** Retained sprites and cameras, drawn into the scene for viewers. */
package dev.tickhost.easel.paint;
