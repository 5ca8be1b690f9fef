/** Match time, and the machine's clocks as the engine is given them. */
package dev.tickhost.engine.clock;
