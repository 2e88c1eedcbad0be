//! A compiler from SSL source to INT bytecode.
