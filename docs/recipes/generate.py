"""Generates puzzles on Spark: spark-submit generate.py SEED SHARDS SHARD_SIZE OUTPUT_FOLDER"""

import os
import sys

from pyspark import SparkContext

seed, shards, size = map(int, sys.argv[1:4])
# Spark gives a piped command no environment of its own.
environment = {"PATH": os.environ["PATH"]}
with SparkContext(appName="ninebit generate") as spark:
    skips = spark.parallelize(range(0, shards * size, size), shards)
    generate = f"xargs -n 1 ninebit generate --threads 1 --seed {seed} -n {size} --skip"
    skips.pipe(generate, environment, checkCode=True).saveAsTextFile(sys.argv[4])
