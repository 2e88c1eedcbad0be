//! A virtual machine for INT bytecode.
