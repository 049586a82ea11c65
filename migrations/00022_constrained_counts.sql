-- A heat map that does not add up is evidence against its counts. Workers must know the tiles of constrained boards.
ALTER TABLE findings DROP CONSTRAINT findings_kind_check,
    ADD CONSTRAINT findings_kind_check CHECK (kind IN ('sum', 'chunk', 'solution', 'published', 'residue', 'heatmap'));

-- A sweep's boards may have given queens and blocked squares, as in {"Queens": [{"Row": 1, "Column": 1}]}.
ALTER TABLE sweeps ADD COLUMN constraints jsonb NOT NULL DEFAULT '{}';
