/** The functions that compute: numbers, vectors, comparisons and arrays. */
package dev.tickhost.portal.logic;
