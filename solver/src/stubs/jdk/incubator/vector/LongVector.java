package jdk.incubator.vector;

public abstract class LongVector extends Vector<Long> {
    public static native LongVector zero(VectorSpecies<Long> species);

    public static native LongVector fromArray(VectorSpecies<Long> species, long[] array, int at);

    public abstract void intoArray(long[] array, int at);
}
