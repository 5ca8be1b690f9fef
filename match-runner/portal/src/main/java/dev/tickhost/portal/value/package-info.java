/** The values that Portal scripts hold: handles, enum members, arrays, messages and transforms. All are immutable. */
package dev.tickhost.portal.value;
