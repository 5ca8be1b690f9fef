/** What the script-side prelude needs in order to build the {@code mod} object. */
package dev.tickhost.portal.prelude;
