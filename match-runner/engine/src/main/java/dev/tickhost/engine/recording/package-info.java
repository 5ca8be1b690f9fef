/** What a match needs to be played again: its version, its settings and its inputs. */
package dev.tickhost.engine.recording;
