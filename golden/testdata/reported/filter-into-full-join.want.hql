SELECT s.sale_id, h.town FROM shop h FULL JOIN sale s ON s.shop_id = h.shop_id WHERE s.dt = 'd1';
