/** From runs in their final order to ordered batches. */
package secsort.reducer.decode;
