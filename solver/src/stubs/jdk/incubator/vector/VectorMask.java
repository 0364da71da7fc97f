package jdk.incubator.vector;

public abstract class VectorMask<E> {
    public abstract int trueCount();
}
