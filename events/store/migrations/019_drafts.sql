-- Ends a statement that was drafted from memory, if what it presumed is no longer so.
CREATE FUNCTION presume(holds boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT holds THEN
        RAISE serialization_failure USING MESSAGE = 'the table has changed, so the action is decided again';
    END IF;
END
$$;
