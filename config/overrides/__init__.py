"""Where the site departs from its frameworks.

An override stays only if it fixes a fault, or gains 10% or more when measured with it on and off.
Most use names that their framework keeps private, so check them when you upgrade that framework.
"""
