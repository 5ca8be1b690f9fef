/** What a match leaves for the creator's tools: its recording, for replay, and its profile. */
package dev.tickhost.api.recordings;
