package jdk.incubator.vector;

public interface VectorSpecies<E> {
    int length();

    <F> VectorSpecies<F> withLanes(Class<F> type);
}
